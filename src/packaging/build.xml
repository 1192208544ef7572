<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns the jar into an app image and an installer for the system that it runs on. "mvn -Pinstaller package" calls it. -->
<project name="installer" default="installer">
  <dirname property="here" file="${ant.file.installer}"/>
  <property name="work" location="${target}/packaging"/>
  <property name="dist" location="${target}/dist"/>
  <property name="icon" location="${target}/classes/tessera/studio/icon.png"/>
  <property name="summary" value="A studio and engine for Pente and its relatives"/>

  <condition property="system" value="windows"><os family="windows"/></condition>
  <condition property="system" value="macos"><os family="mac"/></condition>
  <property name="system" value="linux"/>

  <condition property="cached"><javaversion atleast="25"/></condition>

  <macrodef name="jdk">
    <attribute name="tool"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="${java.home}/bin/@{tool}" dir="${here}" failonerror="true"><arguments/></exec>
    </sequential>
  </macrodef>

  <macrodef name="jpackage">
    <element name="more" implicit="true"/>
    <sequential>
      <jdk tool="jpackage">
        <arg line="--name Tessera --vendor Tessera"/>
        <arg value="--description"/><arg value="${summary}"/>
        <arg value="--copyright"/><arg value="The Tessera authors"/>
        <arg value="--dest"/><arg file="${dist}"/>
        <more/>
      </jdk>
    </sequential>
  </macrodef>

  <macrodef name="bundle">
    <attribute name="type" default="app-image"/>
    <element name="particulars" implicit="true"/>
    <sequential>
      <jpackage>
        <arg line="--type @{type} --main-jar tessera.jar"/>
        <arg value="--input"/><arg file="${work}/app"/>
        <arg value="--runtime-image"/><arg file="${work}/runtime"/>
        <arg line="--java-options --add-modules=jdk.incubator.vector"/>
        <arg line="--java-options --enable-native-access=ALL-UNNAMED"/>
        <arg line="--java-options -Dsun.misc.unsafe.memory.access=allow"/>
        <particulars/>
      </jpackage>
    </sequential>
  </macrodef>

  <macrodef name="installer">
    <element name="particulars" implicit="true"/>
    <sequential>
      <jpackage>
        <arg value="--license-file"/><arg file="${work}/app/licences/LICENSE"/>
        <arg line="--file-associations sgf.properties"/>
        <particulars/>
      </jpackage>
    </sequential>
  </macrodef>

  <macrodef name="cache">
    <attribute name="name"/>
    <element name="run" implicit="true"/>
    <sequential>
      <exec executable="xvfb-run" failonerror="true" outputproperty="@{name}.log" timeout="300000">
        <env key="TESSERA_HOME" file="${work}/home"/>
        <arg value="--auto-servernum"/>
        <arg file="${dist}/Tessera/lib/runtime/bin/java"/>
        <arg value="-XX:AOTCacheOutput=${app}/@{name}.aot"/>
        <!-- No cache can be made of a run that has the Vector API. -->
        <arg line="--enable-native-access=ALL-UNNAMED -Dtessera.norelaunch=true"/>
        <run/>
      </exec>
      <fail message="No cache was made: ${@{name}.log}">
        <condition><not><available file="${app}/@{name}.aot"/></not></condition>
      </fail>
    </sequential>
  </macrodef>

  <target name="installer" depends="contents">
    <antcall target="${system}"/>
  </target>

  <target name="contents">
    <delete dir="${work}"/>
    <delete dir="${dist}"/>
    <copy file="${target}/tessera.jar" todir="${work}/app"/>
    <copy todir="${work}/app/licences"><fileset dir="${target}/classes/licences"/></copy>
    <!-- bin/java stays in: Tessera starts it for long searches, and to watch over outside engines. -->
    <jdk tool="jlink">
      <arg line="--add-modules java.desktop,java.logging,java.management,java.naming,java.net.http,java.sql"/>
      <arg line="--add-modules jdk.charsets,jdk.crypto.ec,jdk.incubator.vector,jdk.localedata,jdk.unsupported"/>
      <arg line="--add-modules jdk.accessibility,jdk.zipfs"/>
      <arg line="--strip-debug --no-header-files --no-man-pages"/>
      <arg value="--output"/><arg file="${work}/runtime"/>
    </jdk>
    <!-- jlink leaves out the archive of ready-parsed classes, without which Java starts much more slowly. -->
    <exec executable="${work}/runtime/bin/java" failonerror="true" outputproperty="archive.log">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <!-- Before Java 25 the installed package archives its classes itself: all that a search loads, and the window's. -->
  <target name="class-list" unless="cached">
    <exec executable="${work}/runtime/bin/java" failonerror="true" outputproperty="trial.answer">
      <arg value="-XX:DumpLoadedClassList=${work}/search.classlist"/>
      <arg value="-jar"/><arg file="${work}/app/tessera.jar"/>
      <arg line="analyse --moves K10 --time 0.1"/>
    </exec>
    <pathconvert property="window.classes" pathsep="${line.separator}">
      <zipfileset src="${work}/app/tessera.jar">
        <include name="tessera/**/*.class"/>
        <include name="javafx/**/*.class"/>
        <include name="com/sun/**/*.class"/>
        <include name="com/google/gson/**/*.class"/>
        <include name="org/kordamp/**/*.class"/>
        <include name="org/sqlite/**/*.class"/>
      </zipfileset>
      <regexpmapper from="\.jar:([^:]*)\.class$$" to="\1"/>
    </pathconvert>
    <concat destfile="${work}/app/tessera.classlist" fixlastline="true">
      <file file="${work}/runtime/lib/classlist"/>
      <file file="${work}/search.classlist"/>
      <string value="${window.classes}"/>
    </concat>
  </target>

  <!-- Each of Java's ahead-of-time caches holds the classes of one run, loaded and linked, and what was compiled in it. -->
  <target name="caches" if="cached">
    <property name="app" location="${dist}/Tessera/lib/app"/>
    <!-- A cache fits only a jar with this time, which jpackage loses and postinst gives back. -->
    <touch file="${app}/tessera.jar" millis="1000000000000"/>
    <cache name="command">
      <arg value="-jar"/><arg file="${app}/tessera.jar"/>
      <arg line="analyse --moves K10 --time 0.1"/>
    </cache>
    <!-- What only the quick compiler compiles here is never profiled at a start, which would be slow. The engine must be. -->
    <cache name="window">
      <arg line="-XX:TieredStopAtLevel=1 -XX:CompileCommand=quiet -XX:CompileCommand=exclude,tessera.engine.*::*"/>
      <arg line="-XX:CompileCommand=exclude,tessera.rules.*::* -Dtessera.rehearsal=true"/>
      <arg value="-jar"/><arg file="${app}/tessera.jar"/>
      <arg file="${here}/../../samples/capture-fight.sgf"/>
    </cache>
  </target>

  <target name="linux" depends="class-list">
    <exec executable="${work}/runtime/bin/java" failonerror="true" output="${work}/app/completion.bash" logError="true">
      <arg value="-jar"/><arg file="${work}/app/tessera.jar"/>
      <arg value="completion"/>
    </exec>
    <bundle>
      <arg line="--app-version ${version}"/>
      <arg value="--icon"/><arg file="${icon}"/>
    </bundle>
    <copy file="${here}/linux/tessera" todir="${dist}/Tessera/bin"/>
    <copy file="${here}/linux/pbrain-tessera" todir="${dist}/Tessera/bin"/>
    <chmod dir="${dist}/Tessera/bin" includes="tessera pbrain-tessera" perm="755"/>
    <antcall target="caches"/>
    <installer>
      <arg line="--type deb --app-version ${version} --resource-dir linux"/>
      <arg value="--app-image"/><arg file="${dist}/Tessera"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg line="--linux-shortcut --linux-app-category games --linux-deb-maintainer tessera@localhost"/>
      <arg value="--linux-package-deps"/><arg value="libgtk-3-0, fontconfig, fonts-dejavu-core"/>
    </installer>
  </target>

  <target name="windows">
    <bundle>
      <arg line="--app-version ${version} --icon windows/icon.ico --add-launcher tessera-cli=cli.properties"/>
      <arg line="--add-launcher pbrain-tessera=pbrain.properties"/>
    </bundle>
    <installer>
      <arg line="--type msi --app-version ${version} --icon windows/icon.ico --win-menu --win-menu-group Tessera"/>
      <arg value="--app-image"/><arg file="${dist}/Tessera"/>
      <!-- With the same id, a later release replaces this one. -->
      <arg line="--win-dir-chooser --win-upgrade-uuid 6f0d3c52-8b1e-4a77-9c45-2e7b5a91d0f3"/>
    </installer>
  </target>

  <target name="macos">
    <!-- macOS takes no version that starts with 0, so until 1.0 the bundle calls itself 1.0.0. -->
    <condition property="bundle.version" value="1.0.0" else="${version}">
      <matches string="${version}" pattern="^0\."/>
    </condition>
    <bundle>
      <arg line="--app-version ${bundle.version} --icon macos/icon.icns --add-launcher tessera-cli=cli.properties"/>
      <arg line="--add-launcher pbrain-tessera=pbrain.properties"/>
    </bundle>
    <!-- Not made from the image above: the association is written into a bundle only while an installer makes it. -->
    <bundle type="dmg">
      <arg line="--app-version ${bundle.version} --icon macos/icon.icns --add-launcher tessera-cli=cli.properties"/>
      <arg line="--add-launcher pbrain-tessera=pbrain.properties"/>
      <arg line="--file-associations sgf.properties"/>
    </bundle>
  </target>
</project>

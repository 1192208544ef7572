<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the jar again for each system, with that system's JavaFX in place of the builder's. "mvn -Pjars package" calls it. -->
<project name="jars" default="jars">
  <macrodef name="jar-for">
    <attribute name="name"/>
    <attribute name="classifier"/>
    <attribute name="system"/>
    <sequential>
      <manifest file="${target}/javafx/MANIFEST.MF" mode="update">
        <attribute name="Implementation-Title" value="Tessera for @{system}"/>
      </manifest>
      <jar destfile="${target}/jars/tessera-${version}-@{name}.jar" manifest="${target}/javafx/MANIFEST.MF" duplicate="fail">
        <zipfileset src="${target}/tessera.jar" excludes="javafx*,javafx/**,com/sun/**,*.so,*.dll,*.dylib"/>
        <zipfileset src="${target}/javafx/javafx-base-@{classifier}.jar" excludes="META-INF/**,module-info.class"/>
        <zipfileset src="${target}/javafx/javafx-graphics-@{classifier}.jar" excludes="META-INF/**,module-info.class"/>
        <zipfileset src="${target}/javafx/javafx-controls-@{classifier}.jar" excludes="META-INF/**,module-info.class"/>
      </jar>
    </sequential>
  </macrodef>

  <target name="jars">
    <delete dir="${target}/jars"/>
    <unzip src="${target}/tessera.jar" dest="${target}/javafx">
      <patternset includes="META-INF/MANIFEST.MF"/>
      <flattenmapper/>
    </unzip>
    <jar-for name="windows" classifier="win" system="Windows amd64"/>
    <jar-for name="macos-apple" classifier="mac-aarch64" system="Mac OS X aarch64"/>
    <jar-for name="macos-intel" classifier="mac" system="Mac OS X x86_64"/>
    <jar-for name="linux" classifier="linux" system="Linux amd64"/>
  </target>
</project>

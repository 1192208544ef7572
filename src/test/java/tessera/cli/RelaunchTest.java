package tessera.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelaunchTest {
    @ParameterizedTest
    @CsvSource({
        "game.sgf, true",
        "analyse, true",
        "analyse --time 2, true",
        "analyse --time 0.1, false",
        "solve --time=0.1, false",
        "analyse --time 0.1 --batch -, true",
        "review game.sgf --time 0.1, true",
        "analyse --time, true",
        "analyse --help, false",
        "replay game.sgf, false",
        "--version, false"
    })
    void onlyWorkThatGainsByItWaitsForTheVectorApi(String line, boolean wanted) {
        assertThat(Relaunch.wantsVectorApi(line.split(" "))).isEqualTo(wanted);
    }

    @ParameterizedTest
    @CsvSource({
        "Linux amd64, Windows 11 amd64, 'only on Linux; for Windows, get tessera-.*-windows.jar'",
        "Mac OS X x86_64, Mac OS X aarch64, 'an Intel processor; for a Mac with an Apple processor, get .*-macos-apple.jar'",
        "Windows amd64, Linux aarch64, 'there is none for Linux aarch64, so build one'",
        "Windows amd64, Windows Server 2022 amd64,",
        "Linux aarch64, Linux aarch64,"
    })
    void onAnotherSystemAJarSaysWhichToGet(String built, String here, String sentence) {
        assertThat(JarSystem.mismatch("Tessera for " + built, here).orElse(""))
                .containsPattern(sentence == null ? "^$" : sentence);
    }
}

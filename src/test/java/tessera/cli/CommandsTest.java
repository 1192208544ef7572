package tessera.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tessera.cli.output.Terminal;

class CommandsTest {
    private static final String FOUR = "K10 A1 L10 A3 M10 A5 N10 J10";
    private static final String THREE_GAMES =
            "(;GM[4]RU[pente];B[jj]C[a](;W[kk])(;W[ii]C[b]))(;GM[3])(;GM[4]RU[pente];B[jj];W[jj])";

    @TempDir
    private Path folder;

    @Test
    void withNoCommandTheStudioOpens() {
        assertThat(Run.of().out()).isEqualTo("studio []\n");
        assertThat(Run.of("a.sgf", "b.zip").out()).isEqualTo("studio [a.sgf, b.zip]\n");
    }

    @Test
    void replayReportsARefusedGameAndCountsUpToAnIllegalMove() {
        Run run = Run.withInput(THREE_GAMES, "replay", "--json", "-");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.column("game")).containsExactly("1", "3");
        assertThat(run.column("stones")).containsExactly("2", "1");
        assertThat(run.column("illegalStone")).containsExactly("null", "2");
        assertThat(run.column("nodes")).containsExactly("3", "2");
        assertThat(run.column("comments")).containsExactly("[\"a\",\"b\"]", "[]");
        assertThat(run.err())
                .contains("error: standard input, game 2", "warning: standard input, game 3: move 2 (K10)");
        assertThat(Run.withInput(FOUR + " O10", "replay", "-").out())
                .contains(". o x x x x x .", "White (x) has won with a line");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replya                                  | neither a file nor a command
            replay                                  | FILE
            replay missing.sgf                      | missing.sgf: there is no such file
            replay - --charset klingon              | unknown charset
            analyse --moves K10,K10                 | move 2 (K10) is illegal: the point is occupied
            analyse --moves K10,I9                  | move 2: 'I9' is not a move
            analyse --position 19/19                | 4 parts
            analyse --rules chess                   | unknown variant
            analyse --moves K10 --position x        | one way only
            analyse --time 0                        | --time
            analyse - --game 2                      | chess
            analyse - --game 9                      | there is no game 9
            analyse - --move 3                      | from 0 to 2
            convert - -o out.doc                    | must end in
            convert - -o no/such/folder/out.sgf     | was not written
            """)
    void badUsageSaysWhyWithNoStackTrace(String command, String cause) {
        Run run = Run.withInput(THREE_GAMES, (Object[]) command.split(" "));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).doesNotContain("Exception", "\tat ");
    }

    @Test
    void aPositionCanComeFromAGame() {
        Run run = Run.withInput(FOUR + " O10", "analyse", "-", "--move", "8", "--lines", "1", "--json");
        assertThat(run.column("candidates"))
                .containsExactly(
                        "[{\"move\":\"O10\",\"winChance\":1.0,\"practicalChance\":0.9861066798212579,\"winIn\":1,\"lossIn\":null,\"line\":[\"O10\"]}]");
    }

    @Test
    void analyseNamesForbiddenPointsAndAdvisesOnASwap() {
        String batch = "{\"rules\": \"renju\", \"moves\": \"H8 A1 J8 A3 K9 A5 K10\"}\n"
                + "{\"rules\": \"d-pente\", \"moves\": \"A1 K10 T19 K12\"}\n";
        Run run = Run.withInput(batch, "analyse", "--batch", "-", "--json", "--time", "0.05");
        assertThat(run.json().get(0).get("forbidden")).hasToString("[\"K8\"]");
        assertThat(run.json().get(0).has("swap")).isFalse();
        assertThat(run.json().get(1).get("swap"))
                .hasToString("{\"choice\":\"second\",\"evenest\":[],\"tenFifths\":[]}");
    }

    @Test
    void aBadLineOfABatchKeepsItsPlace() {
        String good = "{\"moves\": \"" + FOUR + "\", \"other\": 1}\n";
        Run run = Run.withInput(good + "{\"moves\"\n\n" + good, "analyse", "--batch", "-", "--json", "--time", "0.05");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.json()).map(line -> line.has("error")).containsExactly(false, true, false);
        assertThat(run.err()).contains("line 2");
    }

    @Test
    void convertMergesTurnsAndPicksLines() {
        assertThat(Run.withInput(
                                "K10 L9 N10\nK10 J11 K13 K9",
                                "convert",
                                "-",
                                "-o",
                                "-",
                                "--to",
                                "pgn",
                                "--merge",
                                "--orient")
                        .out())
                .contains("1. K10 L9 2. N10 J10 *");
        assertThat(Run.withInput(
                                THREE_GAMES,
                                "convert",
                                "-",
                                "-o",
                                "-",
                                "--to",
                                "txt",
                                "--game",
                                "1",
                                "--line",
                                "K10 J11",
                                "--turn",
                                "mirror-left-right")
                        .out())
                .isEqualTo("1. K10 L11\n");
    }

    @Test
    void convertNeverLosesAnInput() throws IOException {
        Path file = Files.writeString(folder.resolve("games.sgf"), THREE_GAMES);
        assertThat(Run.of("convert", file, "-o", file, "--to", "txt").err()).contains("--force");
        assertThat(Run.withInput("no game", "convert", "-", "-o", file).exit()).isEqualTo(2);
        assertThat(file).hasContent(THREE_GAMES);
        assertThat(Run.of("convert", file, "-o", file).exit()).isEqualTo(1);
        assertThat(file).content().contains("TSV[1]", "(;GM[3])");
    }

    @Test
    void aProgressBarIsDrawnForAPersonAndWipedAfterwards() throws InterruptedException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), new ByteArrayOutputStream(), err, true);
        Thread.sleep(150);
        terminal.progress("Reading", 0.5);
        terminal.finish();
        assertThat(err.toString(UTF_8))
                .startsWith("\rReading [###")
                .contains("50%")
                .endsWith("  \r");
    }

    @Test
    @Timeout(120)
    void aRealProcessAnswersEachLineAtOnceInUtf8AndLoadsNoJavaFx() throws IOException, InterruptedException {
        Path loaded = folder.resolve("classes.log");
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:class+load:file=\"" + loaded + "\"",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "analyse",
                "--batch",
                "-",
                "--json",
                "--time",
                "0.05");
        builder.environment().put("LC_ALL", "C");
        Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try (BufferedReader answers = process.inputReader(UTF_8)) {
            process.getOutputStream().write("{\"moves\": \"李\"}\r\n".getBytes(UTF_8));
            process.getOutputStream().flush();
            assertThat(answers.readLine()).contains("'李' is not a move");
            process.getOutputStream().write("{\"moves\": \"K10\"}\n".getBytes(UTF_8));
            process.getOutputStream().flush();
            assertThat(answers.readLine()).contains("candidates");
            process.getOutputStream().close();
            assertThat(process.waitFor()).isEqualTo(1);
        } finally {
            process.destroyForcibly();
        }
        assertThat(loaded).content().contains("tessera.cli.options.Batch").doesNotContain(" javafx.");
    }
}

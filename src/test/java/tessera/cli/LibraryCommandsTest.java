package tessera.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tessera.cli.output.Exit;

class LibraryCommandsTest {
    private static final String GAMES =
            game("Pente", "O'Neil", "100%", "1900", "03/19/2013", "Turn-based Game", "Y", "Human", "1-0", "L9 N10")
                    + game("Pente", "100%", "=1+1", "1500", "12/31/2013", "Cup_2", "N", "Computer", "0-1", "J11 K9")
                    + game("Pente", "1000", "ÉMILE", "?", "01/01/2014", "Cup 2, \"B\"", "Y", "Human", "1/2-1/2", "L10")
                    + game("Turn-based Keryo-Pente", "=1+1", "O'Neil", "1700", "?", "-", "N", "Human", "?", "L9");

    @TempDir
    Path folder;

    @BeforeEach
    void importGames() throws IOException {
        Run run = library("import", Files.writeString(folder.resolve("games.pgn"), GAMES), "--json");
        assertThat(run.out()).isEqualTo("{\"imported\":4,\"duplicates\":0,\"refused\":0,\"total\":4}\n");
        assertThat(run.exit()).isZero();
    }

    @Test
    void importingAgainAddsNothingAndRefusalsSetTheExitCode() throws IOException {
        Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear all");
        Run run = library("import", folder, "--json");
        assertThat(run.out()).startsWith("{\"imported\":0,\"duplicates\":4,\"refused\":1");
        assertThat(run.exit()).isEqualTo(Exit.SOME_REFUSED);
        assertThat(run.err()).contains("letter.txt");
        assertThat(library("import", letter).exit()).isEqualTo(Exit.FAILED);
    }

    @Test
    void exploreAnswersOneLineForEachPosition() {
        assertThat(library("explore", "--moves", "K10 J9", "--player", "o'neil", "--json")
                        .out())
                .isEqualTo("{\"games\":1,\"firstWins\":1,\"secondWins\":0,\"draws\":0,\"moves\":[{\"move\":\"K7\","
                        + "\"games\":1,\"firstWins\":1,\"secondWins\":0,\"draws\":0,\"meanRating\":1900,"
                        + "\"same\":[\"K7\",\"G10\"]}]}\n");
        Run batch = Run.withInput(
                "{\"moves\": \"K10\"}\n{\"rules\": \"keryo\", \"moves\": \"K10 L9\"}\n{\"moves\": \"K10 A1\"}",
                "library",
                "explore",
                "--batch",
                "-",
                "--json",
                "--library",
                folder.resolve("library.db"));
        assertThat(batch.column("games")).containsExactly("3", "1", "0");
        assertThat(library("explore", "--moves", "K10").out()).contains("3 games reached", "L9", "67%");
    }

    @Test
    void everyFilterPicksItsGames() {
        assertThat(ids("--player", "100%")).isEqualTo("12");
        assertThat(ids("--player", "%")).isEmpty();
        assertThat(ids("--player", "' OR ''='")).isEmpty();
        assertThat(ids("--player", "émile")).isEqualTo("3");
        assertThat(ids("--player", "=1+1", "--side", "first")).isEqualTo("4");
        assertThat(ids("--player", "100%", "--result", "lost")).isEqualTo("12");
        assertThat(ids("--player", "=1+1", "--result", "won")).isEqualTo("2");
        assertThat(ids("--min-rating", "1700")).isEqualTo("14");
        assertThat(ids("--max-rating", "1800")).isEqualTo("24");
        assertThat(ids("--until", "2013")).isEqualTo("12");
        assertThat(ids("--from", "2013-12-31", "--until", "2014-01")).isEqualTo("23");
        assertThat(ids("--event", "cup_")).isEqualTo("2");
        assertThat(ids("--rated")).isEqualTo("13");
        assertThat(ids("--unrated")).isEqualTo("24");
        assertThat(ids("--result", "draw")).isEqualTo("3");
        assertThat(ids("--result", "none")).isEqualTo("4");
        assertThat(ids("--turn-based")).isEqualTo("14");
        assertThat(ids("--live", "--human")).isEqualTo("3");
        assertThat(ids("--computer")).isEqualTo("2");
        assertThat(ids("--rules", "keryo+tournament")).isEqualTo("4");
        assertThat(ids("--rules", "gomoku")).isEmpty();
        assertThat(ids("--moves", "K10 L11")).isEqualTo("12");
        assertThat(ids("--sort", "date", "--reverse", "--limit", "3")).isEqualTo("321");
        assertThat(ids("--sort", "first")).isEqualTo("2341");
    }

    @Test
    void gamesAreFoundHeadToHeadAndByAShape() {
        assertThat(ids("--player", "100%", "--opponent", "o'neil")).isEqualTo("1");
        assertThat(ids("--player", "100%", "--opponent", "o'neil", "--side", "first"))
                .isEmpty();
        assertThat(ids("--player", "100%", "--opponent", "nobody")).isEmpty();
        assertThat(library("games", "--opponent", "100%").err()).contains("--opponent needs a --player");
        assertThat(ids("--shape", "W/W")).isEqualTo("2");
        assertThat(ids("--shape", "BB")).isEmpty();
        assertThat(ids("--shape", "BB", "--either-colour")).isEqualTo("2");
        assertThat(library("games", "--shape", "W..W", "--json").out())
                .contains("\"shapeStone\":3,\"shapePoints\":[\"K10\",\"L10\",\"M10\",\"N10\"]");
        assertThat(library("games", "--shape", "WB").out()).contains("Shape at", "1 game");
    }

    @Test
    void groupedNamesFindEachOthersGamesUntilTheyAreParted() {
        library("names", "--group", "O'Neil", "émile");
        assertThat(library("names", "--group", "o'neil", "=1+1", "--json").column("names"))
                .containsExactly("[\"O'Neil\",\"émile\",\"=1+1\"]");
        assertThat(ids("--player", "Émile")).isEqualTo("1234");
        assertThat(library("report", "--player", "=1+1", "--json").column("games"))
                .containsExactly("1", "2");
        library("names", "--ungroup", "=1+1");
        assertThat(ids("--player", "Émile")).isEqualTo("3");
    }

    @Test
    void namesAreExportedAsText() throws IOException {
        Path sheet = folder.resolve("games.csv");
        library("export", "-o", sheet, "--rules", "pente");
        assertThat(Files.readAllLines(sheet).subList(1, 4))
                .containsExactly(
                        "1,pente+tournament,\"O'Neil\",1900,\"100%\",1750,first,2013-03-19,,\"Turn-based Game\",3",
                        "2,pente,\"100%\",1500,\"'=1+1\",1750,second,2013-12-31,,Cup_2,3",
                        "3,pente+tournament,1000,,\"ÉMILE\",1750,draw,2014-01-01,,\"Cup 2, \"\"B\"\"\",2");
        for (String name : List.of("out.sgf", "out.pgn")) {
            library("export", "-o", folder.resolve(name), "--player", "=1+1");
            assertThat(Run.of("replay", folder.resolve(name), "--json").column("second"))
                    .containsExactly("\"=1+1\"", "\"O'Neil\"");
        }
    }

    @Test
    void theFirstNewMoveIsFoundForEachGame() {
        assertThat(library("new-move", folder.resolve("games.pgn"), "--json").column("stone"))
                .containsExactly("3", "3", "2", "1");
    }

    @Test
    void mistakesAreNamedAndHarmNothing() {
        Path games = folder.resolve("games.pgn");
        assertFails(Run.of("library", "import", games, "--library", games), "not a Tessera library");
        assertFails(library("export", "-o", folder.resolve("library.db"), "--to", "sgf"), "the library itself");
        assertFails(library("export", "-o", games, "--player", "nobody"), "no game matches");
        assertFails(library("games", "--from", "2013-02-30"), "is not a date");
        assertFails(library("games", "--side", "first"), "needs a --player");
        assertFails(library("games", "--live", "--turn-based"), "rule each other out");
        assertFails(library("games", "--sort", "luck"), "first-rating");
        assertFails(Run.of("library"), "subcommand");
        assertThat(games).content(StandardCharsets.UTF_8).isEqualTo(GAMES);
        assertThat(ids()).isEqualTo("1234");
    }

    private static void assertFails(Run run, String cause) {
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.err()).contains(cause).doesNotContain("internal error");
    }

    private String ids(Object... filters) {
        Run run = library(
                "games", Stream.concat(Stream.of("--json"), Stream.of(filters)).toArray());
        assertThat(run.err()).isEmpty();
        return String.join("", run.column("id"));
    }

    private Run library(String command, Object... args) {
        return Run.of(
                Stream.concat(Stream.of("library", command, "--library", folder.resolve("library.db")), Stream.of(args))
                        .toArray());
    }

    private static String game(Object... fields) {
        return """
                [Game "%s"]
                [Player 1 Name "%s"]
                [Player 2 Name "%s"]
                [Player 1 Rating "%s"]
                [Player 2 Rating "1750"]
                [Date "%s"]
                [Event "%s"]
                [Rated "%s"]
                [Player 2 Type "%s"]
                [Result "%s"]

                K10 %s

                """.formatted(fields);
    }
}

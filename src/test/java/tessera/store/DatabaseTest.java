package tessera.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private static final Schema.Migration FIRST = Schema.Migration.of("CREATE TABLE note (text TEXT)");
    private static final Schema.Migration SECOND =
            Schema.Migration.of("ALTER TABLE note ADD COLUMN stars INTEGER DEFAULT 3");
    private static final Schema OLD = new Schema("notebook", 7, List.of(FIRST));
    private static final Schema NEW = new Schema("notebook", 7, List.of(FIRST, SECOND));

    @TempDir
    Path folder;

    @Test
    void anOlderFileIsMigratedWithItsRowsWhateverItsName() {
        Path file = folder.resolve("new folder/100% o'neil #1.db");
        try (Database old = Database.open(file, OLD)) {
            old.change(sql -> sql.update("INSERT INTO note VALUES (?)", "kept"));
        }
        try (Database database = Database.open(file, NEW)) {
            assertThat(number(database, "SELECT stars FROM note WHERE text = 'kept'"))
                    .isEqualTo(3);
        }
        assertThat(file.getParent().toFile().list()).containsExactly("100% o'neil #1.db");
    }

    @Test
    void writesAreFlushedThroughTheDrivesCache() {
        try (Database database = Database.open(folder.resolve("notes.db"), OLD)) {
            assertThat(number(database, "PRAGMA fullfsync")).isOne();
        }
    }

    @Test
    void aFailedMigrationLeavesTheOlderFile() {
        Path file = folder.resolve("notes.db");
        Database.open(file, OLD).close();
        Schema broken = new Schema("notebook", 7, List.of(FIRST, Schema.Migration.of("DROP TABLE note", "nonsense")));
        assertThatThrownBy(() -> Database.open(file, broken)).isInstanceOf(DatabaseException.class);
        try (Database database = Database.open(file, OLD)) {
            assertThat(number(database, "SELECT count(*) FROM note")).isZero();
        }
    }

    @Test
    void foreignAndNewerFilesAreRefusedUntouched() throws IOException, SQLException {
        assertRefused(Files.writeString(folder.resolve("game.sgf"), "(;GM[4])".repeat(99)), "not a Tessera notebook");
        assertRefused(Files.writeString(folder.resolve("letter"), "x"), "not a Tessera notebook");
        Path foreign = folder.resolve("foreign.db");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + foreign)) {
            other.createStatement().execute("CREATE TABLE note (text)");
        }
        assertRefused(foreign, "not a Tessera notebook");
        Path otherKind = folder.resolve("other.db");
        Database.open(otherKind, new Schema("diary", 8, List.of(FIRST))).close();
        assertRefused(otherKind, "not a Tessera notebook");
        Path newer = folder.resolve("newer.db");
        Database.open(newer, NEW).close();
        assertRefused(newer, "newer version");
        assertThatThrownBy(() -> Database.open(folder, OLD)).hasMessageContaining("not a Tessera notebook");
    }

    @Test
    void aNewerVersionThatIsOnlyInTheLogIsRefusedToo() throws IOException {
        Path file = folder.resolve("notes.db");
        Path copy = folder.resolve("crashed.db");
        Database.open(file, OLD).close();
        Database running = Database.open(file, NEW);
        Files.copy(file, copy);
        Path log = Files.copy(folder.resolve("notes.db-wal"), folder.resolve("crashed.db-wal"));
        running.close();
        byte[] before = Files.readAllBytes(copy);
        assertThatThrownBy(() -> Database.open(copy, OLD)).hasMessageContaining("newer version");
        assertThat(copy).hasBinaryContent(before);
        assertThat(log).isNotEmptyFile();
    }

    @Test
    void aCheckpointThatWasCutShortIsFinished() throws IOException {
        Path file = folder.resolve("notes.db");
        Path copy = folder.resolve("crashed.db");
        long oldSize;
        try (Database running = Database.open(file, OLD)) {
            running.change(sql -> sql.update("INSERT INTO note VALUES (?)", "x".repeat(100_000)));
            oldSize = Files.size(file);
            Files.copy(folder.resolve("notes.db-wal"), folder.resolve("crashed.db-wal"));
        }
        Files.write(copy, Arrays.copyOf(Files.readAllBytes(file), (int) oldSize));
        try (Database database = Database.open(copy, OLD)) {
            assertThat(number(database, "SELECT length(text) FROM note")).isEqualTo(100_000);
        }
    }

    @Test
    void aChangeIsUnseenUntilItIsWholeAndAFailedOneLeavesNothing() {
        Path file = folder.resolve("notes.db");
        try (Database writer = Database.open(file, OLD);
                Database reader = Database.open(file, OLD)) {
            long revision = reader.revision();
            assertThatThrownBy(() -> writer.change(sql -> {
                        sql.update("INSERT INTO note VALUES (?)", "lost");
                        assertThat(number(reader, "SELECT count(*) FROM note")).isZero();
                        sql.update("INSERT INTO absent VALUES (1)");
                    }))
                    .isInstanceOf(DatabaseException.class);
            assertThat(reader.revision()).isEqualTo(revision);
            writer.change(sql -> sql.update("INSERT INTO note VALUES (?)", "kept"));
            assertThat(number(reader, "SELECT count(*) FROM note")).isOne();
            assertThat(reader.revision()).isNotEqualTo(revision);
        }
    }

    @Test
    void severalMayMakeOneFileAtOnce() {
        for (int round = 0; round < 10; round++) {
            Path file = folder.resolve(round + ".db");
            Runnable use = () -> {
                try (Database database = Database.open(file, NEW)) {
                    database.change(sql -> sql.update("INSERT INTO note (text) VALUES ('')"));
                }
            };
            IntStream.range(0, 4)
                    .mapToObj(i -> CompletableFuture.runAsync(use, task -> new Thread(task).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
            try (Database database = Database.open(file, NEW)) {
                assertThat(number(database, "SELECT count(*) FROM note")).isEqualTo(4);
            }
        }
    }

    private static long number(Database database, String query) {
        return database.read(sql -> sql.number(query));
    }

    private void assertRefused(Path file, String cause) throws IOException {
        byte[] before = Files.readAllBytes(file);
        String[] files = folder.toFile().list();
        assertThatThrownBy(() -> Database.open(file, OLD))
                .isInstanceOf(DatabaseException.class)
                .hasMessageContainingAll(file.toString(), cause);
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(files);
    }
}

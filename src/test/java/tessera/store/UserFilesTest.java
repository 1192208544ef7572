package tessera.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
    @TempDir
    Path home;

    @Test
    void eachPlatformHasItsUsualPlace() {
        assertThat(UserFolders.of("Linux", home, Map.of("XDG_CONFIG_HOME", "relative", "XDG_DATA_HOME", home + "/d")))
                .isEqualTo(new UserFolders(
                        home.resolve(".config/tessera"), home.resolve("d/tessera"), home.resolve(".cache/tessera")));
        assertThat(UserFolders.of("Mac OS X", home, Map.of()).settings())
                .isEqualTo(home.resolve("Library/Application Support/Tessera"));
        assertThat(UserFolders.of("Windows 11", home, Map.of("APPDATA", home + "/r"))
                        .settings())
                .isEqualTo(home.resolve("r/Tessera"));
        assertThat(UserFolders.of("Linux", home, Map.of("TESSERA_HOME", home + "/t")))
                .isEqualTo(UserFolders.under(home.resolve("t")));
    }

    @Test
    void aSaveWaitsAMomentForAProgramThatHoldsTheFile() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        AtomicFile.patiently(() -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException("study.sgf");
            }
        });
        assertThat(tries).hasValue(3);

        assertThatThrownBy(() -> AtomicFile.patiently(() -> {
                    tries.incrementAndGet();
                    throw new AccessDeniedException("study.sgf");
                }))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(tries).hasValue(3 + AtomicFile.MOST_TRIES);
    }

    @Test
    void damagedSettingsAreSetAside() throws IOException {
        Path file = home.resolve("settings.json");
        for (String damage : List.of("", "{\"a\": ", "[1]", "\0\0", "[".repeat(100_000))) {
            Files.writeString(file, damage);
            SettingsFile.Contents contents = new SettingsFile(file).read();
            assertThat(contents.values().size()).isZero();
            assertThat(contents.problem()).contains("settings.json.damaged");
            assertThat(home.resolve("settings.json.damaged")).hasContent(damage);
        }
    }

    @Test
    void aRunningProgramsJournalIsLeftAlone() throws IOException {
        JsonObject facts = new JsonObject();
        facts.addProperty("title", "two\nlines");
        try (Journal other = new Journal(home)) {
            try (Journal running = new Journal(home)) {
                running.write("a", facts, new byte[] {1, '\n', 2});
                assertThat(other.abandoned()).isEmpty();
            }
            Journal.Entry entry = other.abandoned().get(0);
            assertThat(entry.content()).containsExactly(1, '\n', 2);
            assertThat(entry.facts().get("title").getAsString()).isEqualTo("two\nlines");
            assertThat(entry.facts().get("version").getAsInt()).isEqualTo(1);
            other.discard(entry);
        }
        assertThat(home).isEmptyDirectory();
    }
}

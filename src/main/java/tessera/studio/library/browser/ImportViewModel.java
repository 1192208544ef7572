package tessera.studio.library.browser;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.ToIntBiFunction;
import tessera.format.GameReader;
import tessera.library.Library;
import tessera.library.transfer.ImportReport;
import tessera.record.Game;
import tessera.studio.kit.prompt.FilePrompts;
import tessera.studio.kit.prompt.Question;
import tessera.studio.kit.task.Background;
import tessera.studio.kit.task.Task;
import tessera.text.Amounts;
import tessera.text.Failures;

/** Imports files into the library, one lot after another, and reports on each. */
public final class ImportViewModel {
    private static final String NOT_ADDED = "Could not add to the library";
    private static final String AGAIN = "Importing the same files again adds the rest.";

    private final LibraryViewModel library;
    private final FilePrompts filePrompts;
    private final Background background;
    private final Executor queue;
    private Optional<Path> lastFolder = Optional.empty();

    public ImportViewModel(LibraryViewModel library, FilePrompts filePrompts, Background background) {
        this.library = library;
        this.filePrompts = filePrompts;
        this.background = background;
        queue = background.newQueue();
    }

    public void chooseFiles() {
        importFiles(filePrompts.picker().filesToOpen(lastFolder));
    }

    public void chooseFolder() {
        filePrompts.picker().folderToOpen(lastFolder).ifPresent(folder -> importFiles(List.of(folder)));
    }

    public void importFiles(List<Path> paths) {
        if (!paths.isEmpty()) {
            lastFolder = Optional.ofNullable(paths.get(0).toAbsolutePath().getParent());
            begin(List.copyOf(paths));
        }
    }

    /** Adds games that are open in the studio. Notes that the library has are replaced only if the user says so. */
    public void add(List<Game> games) {
        background
                .run(() -> library.library().countOtherNotes(games))
                .onDone(annotated -> {
                    if (annotated == 0) {
                        store(games, Library::add);
                    } else {
                        filePrompts
                                .prompts()
                                .ask(new Question(
                                        "Replace the notes in the library?",
                                        "The library has "
                                                + (games.size() == 1
                                                        ? "this game"
                                                        : Amounts.grouped(annotated) + " of these games")
                                                + " with other notes. Those would be lost.",
                                        new Question.Choice("Replace", () -> store(games, Library::replace)),
                                        new Question.Choice("Keep the library’s", () -> store(games, Library::add)),
                                        Question.Choice.CANCEL));
                    }
                })
                .onFailed(filePrompts.telling(NOT_ADDED));
    }

    private void store(List<Game> games, ToIntBiFunction<Library, List<Game>> write) {
        background
                .writeSlowly(() -> {
                    int before = library.library().size();
                    int written = write.applyAsInt(library.library(), games);
                    int added = library.library().size() - before;
                    return describe(added, written - added, games.size() - written);
                })
                .onDone(news -> {
                    library.refresh();
                    filePrompts.status().say(news);
                })
                .onFailed(filePrompts.telling(NOT_ADDED));
    }

    private static String describe(int added, int replaced, int known) {
        String notes = "now has your notes on " + Amounts.counted(replaced, "game");
        return (added == 0 && replaced > 0
                        ? "The library " + notes
                        : "Added " + Amounts.counted(added, "game") + " to the library"
                                + (replaced > 0 ? ", which " + notes : ""))
                + (known > 0 ? "; it had " + Amounts.grouped(known) + " already" : "");
    }

    private void begin(List<Path> paths) {
        Task<ImportReport> task = background.runOn(
                queue,
                progress -> library.library()
                        .importFiles(paths, GameReader.DEFAULT.watchedBy(progress::reached, progress::isCancelled)));
        filePrompts
                .status()
                .show("Importing games", task)
                .onEnded(library::refresh)
                .onDone(this::tell)
                .onCancelled(
                        () -> filePrompts.status().say("The import was cancelled. Its games so far are kept. " + AGAIN))
                .onFailed(failure ->
                        filePrompts.prompts().tell("The import stopped", Failures.sentence(failure) + "\n\n" + AGAIN));
    }

    /** Only trouble is worth an interruption. */
    private void tell(ImportReport report) {
        String title = "Imported " + Amounts.counted(report.imported(), "game");
        if (report.refused() == 0 && report.warned() == 0) {
            filePrompts
                    .status()
                    .say(title
                            + (report.duplicates() > 0
                                    ? "; the library had " + Amounts.grouped(report.duplicates()) + " already"
                                    : ""));
            return;
        }
        String details = counted("Already in the library", report.duplicates())
                + counted("Refused", report.refused())
                + listed("Why they were refused", report.refusals(), report.refused())
                + listed("Read with a warning", report.warnings(), report.warned());
        filePrompts.prompts().tell(title, details.strip());
    }

    private static String counted(String title, int games) {
        return games == 0 ? "" : "\n" + title + ": " + Amounts.grouped(games);
    }

    private static String listed(String title, List<String> messages, int all) {
        if (messages.isEmpty()) {
            return "";
        }
        return "\n\n" + title + ":\n• " + String.join("\n• ", messages)
                + (all > messages.size() ? "\n… and " + Amounts.grouped(all - messages.size()) + " more" : "");
    }
}

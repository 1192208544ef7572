package tessera.studio.core.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Locale;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import tessera.studio.kit.settings.Settings;
import tessera.text.Phrases;

/** Dresses a scene in the light or the dark theme, at the size of text that the user has chosen. */
public final class Themes {
    /** A desktop without a compositor fills a popup's shadow and round corners with white. */
    private static final PseudoClass OPAQUE_POPUPS = PseudoClass.getPseudoClass("opaque-popups");

    private static final PseudoClass LARGEST_TEXT = PseudoClass.getPseudoClass("largest-text");

    private final BooleanProperty dark;
    private final ObjectProperty<TextSize> textSize;

    private enum TextSize {
        SMALL(12),
        NORMAL(13),
        LARGE(15),
        LARGEST(17);

        final int pixels;

        TextSize(int pixels) {
            this.pixels = pixels;
        }

        @Override
        public String toString() {
            return Phrases.capitalised(name().toLowerCase(Locale.ROOT));
        }
    }

    /** Make it before the first control, which would otherwise load JavaFX's own theme for nothing. */
    public Themes(Settings settings) {
        dark = settings.toggle(
                "theme.dark", "Dark theme", "For the window; pictures and pages keep their colours", false);
        textSize = settings.choice("theme.textSize", "Text size", "Everywhere but on the board", TextSize.NORMAL);
        dark.subscribe(is -> Application.setUserAgentStylesheet(
                (is ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()));
    }

    public BooleanProperty dark() {
        return dark;
    }

    public void dress(Scene scene) {
        textSize.subscribe(size -> scene.getRoot().pseudoClassStateChanged(LARGEST_TEXT, size == TextSize.LARGEST));
        scene.getRoot()
                .pseudoClassStateChanged(OPAQUE_POPUPS, !Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW));
        textSize.subscribe(size -> scene.getRoot().setStyle("-fx-font-size: " + size.pixels + "px"));
        dark.subscribe(is -> scene.getStylesheets()
                .setAll(Objects.requireNonNull(
                                Themes.class.getResource("/styles/studio-" + (is ? "dark" : "light") + ".css"))
                        .toExternalForm()));
    }
}

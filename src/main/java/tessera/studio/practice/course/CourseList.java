package tessera.studio.practice.course;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tessera.practice.course.CourseLesson;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Controls;

/** One chapter of the course: its lessons, each with a tick once it is done. */
final class CourseList extends VBox {
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");

    private CourseList(String chapter) {
        super(Controls.prose(chapter, "course-chapter"));
        getStyleClass().add("course-list");
    }

    /** @param lit the lesson that stands out */
    static List<CourseList> chapters(
            CourseViewModel course, ObservableValue<CourseLesson> lit, Consumer<CourseLesson> take) {
        Map<String, CourseList> chapters = new LinkedHashMap<>();
        for (CourseLesson lesson : course.lessons()) {
            ButtonBase row = ActionControls.button(
                    Action.of(lesson.title(), () -> take.accept(lesson))
                            .selectedWhen(lit.map(now -> now.number() == lesson.number())
                                    .orElse(false)),
                    lesson.title());
            Controls.withoutTip(row);
            row.setMinWidth(0);
            row.setMaxWidth(Double.MAX_VALUE);
            course.done().map(numbers -> numbers.contains(lesson.number())).subscribe(done -> {
                row.setGraphic(new FontIcon(done ? Feather.CHECK_CIRCLE : Feather.CIRCLE));
                row.pseudoClassStateChanged(DONE, done);
                row.setAccessibleText(lesson.title() + (done ? ", done" : ""));
            });
            chapters.computeIfAbsent(lesson.chapter(), CourseList::new)
                    .getChildren()
                    .add(Controls.styled(row, "course-row"));
        }
        return List.copyOf(chapters.values());
    }
}

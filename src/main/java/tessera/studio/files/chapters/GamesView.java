package tessera.studio.files.chapters;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import tessera.record.InfoField;
import tessera.rules.Side;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.action.Actions;
import tessera.studio.kit.control.Controls;

/** A filter over a table of games. Sorting and filtering are the view-model's, off the window's thread. */
final class GamesView extends VBox {
    private static final double NAME_MARGIN = 10;

    private final GamesViewModel model;
    private final TextField filter = new TextField();
    private final TableView<GameRow> table = new TableView<>();
    private final Map<TableColumn<GameRow, ?>, Comparator<GameRow>> orders = new HashMap<>();
    private boolean following;

    GamesView(GamesViewModel model, WorkspaceViewModel workspace, Actions.Group edits, Runnable toBoard) {
        this.model = model;
        getStyleClass().add("games");
        setMinWidth(220);
        filter.setId("game-filter");
        filter.setAccessibleText("Filter games");
        filter.textProperty().bindBidirectional(model.filter());
        filter.setOnAction(event -> {
            table.getSelectionModel().select(0);
            table.requestFocus();
        });
        Label count = Controls.label("", "hint");
        count.setMinWidth(USE_PREF_SIZE);
        HBox header = new HBox(filter, count);
        header.getStyleClass().add("pane-header");
        HBox.setHgrow(filter, Priority.ALWAYS);
        setVgrow(table, Priority.ALWAYS);
        HBox tools = Controls.styled(new HBox(), "note-tools");
        edits.actions().forEach(action -> tools.getChildren().add(ActionControls.iconButton(action)));
        table.setContextMenu(
                new ContextMenu(ActionControls.items(List.of(edits)).toArray(MenuItem[]::new)));
        getChildren().addAll(header, table, tools);

        buildTable();
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                toBoard.run();
            }
        });
        model.listing().subscribe(listing -> {
            count.setText(listing.count());
            follow(() -> table.getItems().setAll(listing.rows()));
        });
        workspace.place().subscribe((was, now) -> {
            if (was.game() != now.game() || was.chapter() != now.chapter()) {
                follow(() -> {});
            }
        });
        table.getSelectionModel().selectedIndexProperty().subscribe((was, now) -> {
            if (!following && now.intValue() >= 0) {
                model.show(table.getItems().get(now.intValue()));
            }
        });
    }

    void focusFilter() {
        filter.requestFocus();
    }

    private void buildTable() {
        table.setId("games");
        table.setAccessibleText("Games");
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);

        table.setTableMenuButtonVisible(true);
        table.setPlaceholder(new Label("No game matches. Try fewer words."));
        TableColumn<GameRow, Integer> number = column("No.", 44, row -> row.index() + 1);
        number.setMaxWidth(60);
        TableColumn<GameRow, String> title =
                text("Chapter", 240, row -> row.game().title());
        title.setCellFactory(GamesView::wrappingCell);
        TableColumn<GameRow, String> first = player(
                Side.FIRST,
                InfoField.FIRST_RATING,
                row -> row.game().info().player(Side.FIRST).orElse(row.text(InfoField.TITLE)));
        TableColumn<GameRow, String> second =
                player(Side.SECOND, InfoField.SECOND_RATING, row -> row.text(InfoField.SECOND_PLAYER));
        TableColumn<GameRow, String> result = text("Result", 58, GameRow::result);
        result.setMinWidth(58);
        TableColumn<GameRow, String> date =
                text("Date", 84, row -> row.game().info().isoDate().orElse(row.text(InfoField.DATE)));
        date.setMinWidth(84);
        model.listing().map(GamesViewModel.Listing::isOfChapters).subscribe(chapters -> {
            // Otherwise the first column to be shown would take the whole width, and keep most of it.
            table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
            Stream.of(number, title).forEach(column -> column.setVisible(chapters));
            Stream.of(first, second, result, date).forEach(column -> column.setVisible(!chapters));
            table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
            filter.setPromptText(chapters ? "Filter by name" : "Filter by player, date, event…");
        });
        column("Moves", 50, GameRow::moves).setVisible(false);
        text("Event", 90, row -> row.text(InfoField.EVENT)).setVisible(false);
        text("Rules", 90, row -> row.game().rules().titleWithSize()).setVisible(false);
        table.setSortPolicy(sorted -> {
            model.order()
                    .set(table.getSortOrder().stream()
                            .map(this::orderOf)
                            .reduce(Comparator::thenComparing)
                            .orElse(null));
            return true;
        });
    }

    private TableColumn<GameRow, String> player(Side side, InfoField rating, Function<GameRow, String> name) {
        ObservableValue<String> colour = model.listing().map(listing -> listing.nameOf(side));
        TableColumn<GameRow, String> names = text("", 100, name);
        names.textProperty().bind(colour);
        names.setCellFactory(GamesView::wrappingCell);
        TableColumn<GameRow, Integer> ratings = column("", 50, row -> row.rating(rating));
        ratings.textProperty().bind(colour.map(title -> title + "'s rating"));
        ratings.setVisible(false);
        return names;
    }

    private Comparator<GameRow> orderOf(TableColumn<GameRow, ?> column) {
        Comparator<GameRow> order = Objects.requireNonNull(orders.get(column));
        return column.getSortType() == TableColumn.SortType.ASCENDING ? order : order.reversed();
    }

    private TableColumn<GameRow, String> text(String title, double width, Function<GameRow, String> value) {
        TableColumn<GameRow, String> column = column(title, width, value);
        orders.put(column, Comparator.comparing(value, String.CASE_INSENSITIVE_ORDER));
        return column;
    }

    private <T extends Comparable<T>> TableColumn<GameRow, T> column(
            String title, double width, Function<GameRow, @Nullable T> value) {
        TableColumn<GameRow, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(value.apply(cell.getValue())));
        orders.put(column, Comparator.comparing(value, Comparator.nullsFirst(Comparator.naturalOrder())));
        table.getColumns().add(column);
        return column;
    }

    private void follow(Runnable change) {
        following = true;
        change.run();
        int row = model.currentRow();
        if (row < 0) {
            table.getSelectionModel().clearSelection();
        } else if (row != table.getSelectionModel().getSelectedIndex()) {
            table.getSelectionModel().clearAndSelect(row);
            if (table.getSortOrder().isEmpty() || !table.isHover()) {
                table.scrollTo(Math.max(0, row - 4));
            }
        }
        following = false;
    }

    /** A name that is too long for its column takes another line, and is never cut off. */
    private static TableCell<GameRow, String> wrappingCell(TableColumn<GameRow, String> column) {
        TableCell<GameRow, String> cell = Controls.styled(new TableCell<>(), "wrapping");
        Text name = Controls.styled(new Text(), "text");
        name.textProperty().bind(cell.itemProperty());
        name.wrappingWidthProperty().bind(column.widthProperty().subtract(NAME_MARGIN));
        cell.accessibleTextProperty().bind(cell.itemProperty());
        cell.setGraphic(name);
        return cell;
    }
}

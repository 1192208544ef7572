package tessera.studio.analyse.lines;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import tessera.engine.external.Program;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.engine.EngineChoice;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Controls;

/** Names the engine that analyses this game, and offers the others that play it. */
final class EngineMenu extends MenuButton {
    private static final String BUILT_IN = "Tessera";

    EngineMenu(EngineChoice choice, BoardViewModel board, List<Action> actions) {
        setId("engine-menu");
        setMnemonicParsing(false);
        setAccessibleText("Choose the engine");
        Controls.tip(this, "Choose the engine");
        List<MenuItem> always = Stream.concat(
                        Stream.of(new SeparatorMenuItem()), actions.stream().map(ActionControls::item))
                .toList();
        Runnable fill = () -> {
            Optional<Program> chosen = choice.chosen();
            setText(chosen.map(Program::name).orElse(BUILT_IN));
            ToggleGroup group = new ToggleGroup();
            getItems().setAll(item(BUILT_IN + " (built in)", group, chosen.isEmpty(), choice::chooseBuiltIn));
            for (Program program : choice.offered()) {
                getItems()
                        .add(item(
                                program.name(),
                                group,
                                chosen.equals(Optional.of(program)),
                                () -> choice.choose(program)));
            }
            getItems().addAll(always);
        };
        choice.programs().subscribe(fill);
        choice.inUse().subscribe(changed -> fill.run());
        board.place().map(place -> Program.gameOf(place.rules())).subscribe(game -> fill.run());
    }

    private static MenuItem item(String name, ToggleGroup group, boolean selected, Runnable choose) {
        RadioMenuItem item = new RadioMenuItem(name);
        item.setMnemonicParsing(false);
        item.setToggleGroup(group);
        item.setSelected(selected);
        item.setOnAction(event -> choose.run());
        return item;
    }
}

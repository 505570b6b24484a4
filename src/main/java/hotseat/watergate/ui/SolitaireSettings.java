package hotseat.watergate.ui;

import hotseat.core.Text;
import hotseat.shell.kit.Form;
import hotseat.shell.kit.Ui;
import hotseat.shell.table.NewGameForm;
import hotseat.watergate.bot.Difficulty;
import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Options;
import hotseat.watergate.rules.Pack;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The rows of New game that say how hard the solitaire is: a named difficulty, and the settings that it stands for. */
final class SolitaireSettings {
    private static final Text TEXT = Text.of(SolitaireSettings.class);
    private static final int LONGEST_LABEL = 48;
    private static final Difficulty AT_FIRST = Difficulty.STORY;

    private final ObjectProperty<@Nullable Difficulty> named = new SimpleObjectProperty<>();
    private final ObjectProperty<Options.OpenChoices> choices = new SimpleObjectProperty<>(Options.OpenChoices.ASK);
    private final BooleanProperty deepThroat;
    private final BooleanProperty moreMomentum;
    private boolean settingUp;

    SolitaireSettings(NewGameForm form, Pack pack) {
        Label meaning = Ui.named("difficulty-meaning", Ui.paragraph("", "form-note"));
        explained(form, "difficulty", "solo.difficulty", Difficulty.values(), named, meaning);
        Label temper = Ui.named("choices-meaning", Ui.paragraph("", "form-note"));
        temper.textProperty().bind(choices.map(how -> TEXT.pick("solo.temper", how)));
        explained(form, "open-choices", "solo.choices", Options.OpenChoices.values(), choices, temper);
        List<String> doubled = pack.inRole(Card.SoloRole.VALUE_AND_ACTION).stream()
                .map(Card::name)
                .toList();
        deepThroat = doubled.isEmpty()
                ? new SimpleBooleanProperty(false)
                : form.check(
                        "deep-throat",
                        TEXT.get("solo.deepThroat", Text.elided(Text.list(doubled), LONGEST_LABEL)),
                        TEXT.get("solo.deepThroat.help", doubled.size()),
                        false);
        moreMomentum =
                form.check("more-momentum", TEXT.get("solo.moreMomentum"), TEXT.get("solo.moreMomentum.help"), false);
        named.subscribe(now -> {
            meaning.setText(now == null ? TEXT.get("solo.difficulty.own") : TEXT.pick("solo.meaning", now));
            if (now != null) {
                settingUp = true;
                choices.set(now.options().openChoices());
                deepThroat.set(now.options().deepThroat());
                moreMomentum.set(now.options().moreMomentum());
                settingUp = false;
            }
        });
        Stream.of(choices, deepThroat, moreMomentum)
                .forEach(setting -> setting.addListener((changed, was, now) -> rename()));
        named.set(AT_FIRST);
    }

    Options options(boolean besideTheBox) {
        return Options.solitaire(deepThroat.get(), moreMomentum.get(), besideTheBox)
                .choosing(choices.get());
    }

    private static <E extends Enum<E>> void explained(
            NewGameForm form, String id, String key, E[] values, ObjectProperty<E> chosen, Label note) {
        Node buttons = Form.segments(id, TEXT.get(key), List.of(values), each -> TEXT.pick(key, each), chosen);
        form.row(TEXT.get(key), new VBox(buttons, note));
    }

    private void rename() {
        if (!settingUp) {
            named.set(Stream.of(Difficulty.values())
                    .filter(each -> each.options().equals(options(false)))
                    .findFirst()
                    .orElse(null));
        }
    }
}

package hotseat.shell.table;

import hotseat.core.Ids;
import hotseat.core.Level;
import hotseat.core.Seat;
import hotseat.core.Text;
import hotseat.shell.Desk;
import hotseat.shell.kit.Focus;
import hotseat.shell.kit.Form;
import hotseat.shell.kit.Ui;
import hotseat.shell.phones.PhoneSheet;
import hotseat.store.Lineup;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The sheet that starts a game: who sits where, and whatever options the game adds. */
public final class NewGameForm {
    private static final Text TEXT = Text.of(NewGameForm.class);
    private static final double WIDTH_EMS = 52;

    private final Desk desk;
    private final String title;
    private final List<Chair> chairs;
    private final Form options = new Form();
    private final Form further = new Form();
    private final TextField gameName = nameField("game-name", TEXT.get("menu.name.field"));
    private @Nullable Seat soleSeat;

    private enum Who {
        PERSON(null),
        BEGINNER(Level.BEGINNER),
        CASUAL(Level.CASUAL),
        REGULAR(Level.REGULAR),
        STRONG(Level.STRONG),
        EXPERT(Level.EXPERT);

        private final @Nullable Level level;

        Who(@Nullable Level level) {
            this.level = level;
        }
    }

    private record Chair(Seat seat, String side, TextField name, ObjectProperty<Who> who) {
        Chair(Seat seat, String side) {
            this(
                    seat,
                    side,
                    nameField("name-" + Ids.of(seat), TEXT.get("new.name", side)),
                    new SimpleObjectProperty<>(Who.PERSON));
        }

        Lineup.Player player() {
            return new Lineup.Player(who.get() == Who.PERSON ? name.getText().strip() : "", who.get().level);
        }
    }

    public NewGameForm(Desk desk, String title, String firstSide, String secondSide) {
        this.desk = desk;
        this.title = title;
        chairs = List.of(
                new Chair(Seat.FIRST, Text.capitalised(firstSide)),
                new Chair(Seat.SECOND, Text.capitalised(secondSide)));
    }

    /** Asks for one person's name only. */
    public NewGameForm solitaire(Seat seat) {
        soleSeat = seat;
        return this;
    }

    /** Starts with the computer in one seat. */
    public NewGameForm computer(Seat seat) {
        chairs.get(seat.ordinal()).who().set(Who.REGULAR);
        return this;
    }

    /** Asks for a name for the game itself, such as a class's. */
    public NewGameForm titled(String label) {
        gameName.setAccessibleText(label);
        return row(label, gameName);
    }

    public NewGameForm row(String label, Node control) {
        options.row(label, control);
        return this;
    }

    public BooleanProperty check(String id, String label, String help, boolean initial) {
        return options.check(id, label, help, initial);
    }

    public <T> ObjectProperty<T> choice(String id, String label, List<T> values, Function<T, String> words, T initial) {
        return options.choice(id, label, values, words, initial);
    }

    /** For what a beginner need not decide. It stays folded away until it is asked for. */
    public Form further() {
        return further;
    }

    /** How many of the two sides people are to play. */
    public ObservableValue<Integer> people() {
        return Bindings.createObjectBinding(
                () -> (int) chairs.stream()
                        .filter(chair -> chair.who().get() == Who.PERSON)
                        .count(),
                chairs.get(0).who(),
                chairs.get(1).who());
    }

    /** If starting is refused, the sheet stays open with all that was typed. */
    public void show(Consumer<Lineup> start) {
        show(false, start);
    }

    public void show(boolean openHandsAtFirst, Consumer<Lineup> start) {
        BooleanProperty openHands = soleSeat == null
                ? options.check(
                        "open-hands", TEXT.get("new.open-hands"), TEXT.get("new.open-hands.help"), openHandsAtFirst)
                : new SimpleBooleanProperty();
        BooleanProperty hints = soleSeat == null
                ? options.check("hints", TEXT.get("new.hints"), TEXT.get("new.hints.help"), false)
                : new SimpleBooleanProperty();
        BooleanProperty onPhones =
                options.check("on-phones", TEXT.get("new.phones"), TEXT.get("new.phones.help"), false);
        if (!further.getChildren().isEmpty()) {
            options.getChildren().add(fold());
        }
        HBox seats = Ui.row();
        chairs.stream()
                .filter(chair -> soleSeat == null || chair.seat() == soleSeat)
                .forEach(chair -> seats.getChildren().add(card(chair)));
        if (soleSeat == null) {
            seats.getChildren().add(1, Ui.iconButton("swap-sides", Feather.REPEAT, TEXT.get("new.swap"), this::swap));
        }
        Button begin = Ui.button(
                "start-game",
                Feather.PLAY,
                TEXT.get("new.start"),
                () -> desk.attempt(() -> {
                    start.accept(new Lineup(
                            gameName.getText().strip(),
                            chairs.get(0).player(),
                            chairs.get(1).player(),
                            openHands.get(),
                            hints.get()));
                    if (onPhones.get()) {
                        PhoneSheet.showForEveryone(desk);
                    }
                }),
                "accent");
        chairs.forEach(chair -> chair.name().setOnAction(event -> begin.fire()));
        desk.sheet(
                        title,
                        Ui.styled(new VBox(seats, options), "form"),
                        Ui.button("cancel", TEXT.get("cancel"), desk::closeSheet),
                        begin)
                .width(WIDTH_EMS);
    }

    /** A field that takes one short line, and never half of a character. */
    public static TextField nameField(String id, String accessibleText) {
        TextField field = Ui.named(id, new TextField());
        field.setAccessibleText(accessibleText);
        field.setTextFormatter(new TextFormatter<String>(change -> {
            int room = Lineup.Player.LONGEST_NAME
                    - (change.getControlNewText().length() - change.getText().length());
            if (change.getText().length() > room) {
                int end = room > 0 && Character.isLowSurrogate(change.getText().charAt(room))
                        ? room - 1
                        : Math.max(0, room);
                change.setText(change.getText().substring(0, end));
                change.selectRange(change.getRangeStart() + end, change.getRangeStart() + end);
            }
            return change;
        }));
        return field;
    }

    private Node fold() {
        Button opener = Ui.button("further-options", Feather.CHEVRON_RIGHT, TEXT.get("new.further"), () -> {}, "flat");
        opener.setOnAction(event -> {
            Ui.showIf(further, !further.isVisible());
            opener.setGraphic(Ui.icon(further.isVisible() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
            opener.getScene().getRoot().applyCss();
            opener.getScene().getRoot().layout();
            Focus.reveal(further.isVisible() ? further : opener);
        });
        Ui.showIf(further, false);
        return Ui.styled(new VBox(opener, further), "further-options");
    }

    private Node card(Chair chair) {
        chair.name().setPromptText(TEXT.get("new.name.prompt"));
        chair.name().disableProperty().bind(chair.who().isNotEqualTo(Who.PERSON));
        VBox card = Ui.styled(Ui.column(Ui.label(chair.side(), "headline", "h3"), chair.name()), "chair", "manila");
        if (soleSeat == null) {
            Label meaning = Ui.named("player-meaning-" + Ids.of(chair.seat()), Ui.paragraph("", "small"));
            meaning.textProperty().bind(chair.who().map(who -> TEXT.pick("who.meaning", who)));
            card.getChildren()
                    .addAll(
                            Ui.label(TEXT.get("new.played-by"), "small"),
                            Form.segments(
                                    "player-" + Ids.of(chair.seat()),
                                    chair.side(),
                                    List.of(Who.values()),
                                    who -> TEXT.pick("who", who),
                                    chair.who()),
                            meaning);
        }
        card.setPrefWidth(0);
        return Ui.growing(card);
    }

    private void swap() {
        Chair first = chairs.get(0);
        Chair second = chairs.get(1);
        String name = first.name().getText();
        Who who = first.who().get();
        first.name().setText(second.name().getText());
        first.who().set(second.who().get());
        second.name().setText(name);
        second.who().set(who);
    }
}

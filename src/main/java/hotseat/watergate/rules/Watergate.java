package hotseat.watergate.rules;

import hotseat.core.Actor;
import hotseat.core.Beat;
import hotseat.core.Game;
import hotseat.core.Ids;
import hotseat.core.Luck;
import hotseat.core.Outcome;
import hotseat.core.Privacy;
import hotseat.core.RefusedException;
import hotseat.core.Result;
import hotseat.core.Seat;
import hotseat.core.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of Watergate, for two players or for one, bound to a pack and a table's options. */
public final class Watergate implements Game<Position, Move, View, Event> {
    private static final int USUAL_EVENTS = 6;

    private final Kit kit;
    private final Notation notation;

    /** The pack must have passed its checks. */
    public Watergate(Pack pack, Options options) {
        kit = new Kit(pack, options);
        notation = new Notation(pack);
    }

    public Pack pack() {
        return kit.pack;
    }

    public Options options() {
        return kit.options;
    }

    public Threads threads() {
        return kit.threads;
    }

    /** The tools that can be taken up in work by hand, if need be after putting another down. Anybody can tell. */
    public List<Tool> tools(View view) {
        if (!needsPerson(view)) {
            return List.of();
        }
        Position deal = sample(view, Luck.fixed());
        Position ready = isLegal(deal, Choice.CANCEL.move()) ? after(deal, Choice.CANCEL.move()) : deal;
        return Stream.of(Tool.values())
                .filter(tool -> ready.moves.contains(new Move.Use(tool)))
                .toList();
    }

    /** The table as at set-up (R3), to be laid out further by hand. */
    public Arrangement arrange() {
        return new Arrangement(kit);
    }

    /** The position of which this is a snapshot. One that no game could reach may throw. */
    public Position restore(Snapshot snapshot) {
        return arrange().restore(snapshot);
    }

    @Override
    public Position start() {
        return arrange().deal();
    }

    @Override
    public Actor actor(Position position) {
        return position.actor();
    }

    @Override
    public List<Move> moves(Position position) {
        return position.moves;
    }

    @Override
    public Outcome<Position, Event> apply(Position position, Move move) {
        if (!isLegal(position, move)) {
            return new Outcome.Refused<>(Refusals.explain(position, move));
        }
        List<Event> events = new ArrayList<>(USUAL_EVENTS);
        Position after = play(Draft.telling(position.copy(), events), move);
        return new Outcome.Applied<>(after, events);
    }

    /** The same as {@link #apply}, with no list of events kept. */
    @Override
    public Position after(Position position, Move legalMove) {
        if (!isLegal(position, legalMove)) {
            throw new RefusedException(Refusals.explain(position, legalMove));
        }
        return play(Draft.silent(position.copy()), legalMove);
    }

    /** Copying the position is a sixth of a play-out's work. */
    @Override
    public Position afterSpending(Position spent, Move legalMove) {
        return play(Draft.silent(spent), legalMove);
    }

    @Override
    public List<Beat<View, Event>> film(Position before, Move legalMove, Viewer viewer) {
        Draft draft = Draft.filmed(before.copy(), viewer);
        play(draft, legalMove);
        return draft.beats();
    }

    @Override
    public @Nullable Result result(Position position) {
        return position.ending == null ? null : position.ending.result();
    }

    @Override
    public int round(Position position) {
        return position.round;
    }

    @Override
    public int weight(Position position, Move draw) {
        return draw.target() instanceof Target.OneToken drawn ? position.bag.count(drawn.token()) : 1;
    }

    /** The same pick as weighing each move would give, found without doing so. */
    @Override
    public Move draw(Position position, Luck luck) {
        return position.prompt.kind().fromBag()
                ? Moves.DRAW_TOKEN[position.bag.pick(luck).ordinal()]
                : luck.oneOf(position.moves);
    }

    @Override
    public String stream(Position position) {
        Prompt prompt = position.prompt;
        if (prompt.kind().fromBag()) {
            return "bag";
        }
        return Ids.of(prompt.side()) + (prompt.kind() == Prompt.Kind.DISCARD_AT_RANDOM ? "-hand" : "-deck");
    }

    @Override
    public View view(Position position, Viewer viewer) {
        return new View(position, viewer);
    }

    @Override
    public Event conceal(Event event, Viewer viewer) {
        return event.seenBy(side -> View.sees(kit, viewer, side));
    }

    @Override
    public Position sample(View view, Luck luck) {
        return sample(view, Guess.NONE, luck);
    }

    public Position sample(View view, Guess guess, Luck luck) {
        return Secrets.sample(view, guess, luck);
    }

    /** A decision in a reaction window binds even when it is a forced pass, or undo would show that it was forced. */
    @Override
    public boolean binds(Position before, Move decision, List<Event> events) {
        Prompt.Kind asked = before.prompt.kind();
        return (asked == Prompt.Kind.REACT && !kit.options.solo())
                || events.stream().anyMatch(this::showsSecret);
    }

    @Override
    public Privacy privacy(View open) {
        return switch (open.prompt().kind()) {
            case REACT -> Privacy.REACTION;
            case TURN, EXTRA_CARD, SACRIFICE, ANSWER_ASK, LOOK, HAND_DISCARD, GIVE_UP_CARD -> Privacy.PRIVATE;
            case MOVE_EVIDENCE, SPLIT_STEP, PUT_EVIDENCE, RETURN_EVIDENCE, PICK_TO_PIN ->
                nixonPicksHidden(open) ? Privacy.PRIVATE : Privacy.PUBLIC;
            default -> Privacy.PUBLIC;
        };
    }

    /** Work by hand may take a card from one hidden place to another. Asking for it does not. */
    @Override
    public boolean movesOpenly(Position position) {
        return !position.prompt.kind().handwork() || position.prompt.kind() == Prompt.Kind.PUT_RIGHT;
    }

    @Override
    public boolean holdsSecrets(View open) {
        return open.phase() != Table.Phase.EVALUATION
                || open.handSize(Side.NIXON) + open.handSize(Side.EDITOR) > 0
                || open.track().faceDown() != 0;
    }

    @Override
    public boolean skippable(View open) {
        return open.prompt().kind() != Prompt.Kind.LOOK;
    }

    @Override
    public boolean needsPerson(View open) {
        Prompt.Kind asked = open.prompt().kind();
        return asked == Prompt.Kind.HAND_TOOL || asked == Prompt.Kind.HAND_PIECE || asked == Prompt.Kind.HAND_PLACE;
    }

    @Override
    public @Nullable Move correction(Seat seat) {
        return kit.options.solo() ? null : new Move.PutRight(Side.at(seat));
    }

    @Override
    public Move decline(View open) {
        return new Move.Pass();
    }

    @Override
    public @Nullable Move resignation(Seat seat) {
        return kit.system(Side.at(seat)) ? null : new Move.Resign(Side.at(seat));
    }

    @Override
    public @Nullable Seat soleSeat() {
        return kit.options.solo() ? Side.NIXON.seat() : null;
    }

    @Override
    public List<Event> opening() {
        Position start = start();
        return List.of(new Event.RoundBegan(start.round(), start.initiativeHolder()));
    }

    @Override
    public String spell(Move move) {
        return notation.spell(move);
    }

    @Override
    public Move parse(Position position, String text) {
        return notation.parse(position, text);
    }

    /** Nixon needs to see his face-down tokens only if the instruction lets him pick one. */
    private boolean nixonPicksHidden(View open) {
        return open.actor().seat() == Side.NIXON.seat()
                && moves(sample(open, Luck.fixed())).stream()
                        .anyMatch(move -> move.target() instanceof Lane lane
                                && !open.track().faceUp(lane));
    }

    private boolean showsSecret(Event event) {
        return event instanceof Event.Revealed
                || event instanceof Event.Asked
                || event instanceof Event.TurnedUp
                || event instanceof Event.HandSeen
                || (event instanceof Event.CardLost lost && lost.loss() == Event.Loss.PHASE_ENDED);
    }

    private boolean isLegal(Position position, Move move) {
        return position.moves.contains(move)
                || (move instanceof Move.Resign resign && position.ending == null && !kit.system(resign.side()))
                || (move instanceof Move.PutRight && HandStep.canInterrupt(position));
    }

    /** A token that waited for its pin goes back to the bag, and a card that had to be played stays in the hand. */
    private static void resign(Draft draft, Side side) {
        Position table = draft.table;
        if (table.pinning != null) {
            table.bag = table.bag.plus(table.pinning);
            table.pinning = null;
        }
        table.extraCard = Card.NONE;
        draft.end(side == Side.NIXON ? Ending.NIXON_RESIGNED : Ending.EDITOR_RESIGNED);
    }

    private static Position play(Draft draft, Move move) {
        Pending question = draft.takeQuestion();
        if (move instanceof Move.Resign resign) {
            resign(draft, resign.side());
        } else if (move instanceof Move.PutRight asked) {
            draft.push(question);
            draft.push(new HandStep.AskToPutRight(Handwork.begin(asked.side(), Card.NONE, null)));
        } else {
            question.answer(draft, move);
        }
        return draft.settle();
    }
}

package hotseat.watergate.bot;

import hotseat.core.Actor;
import hotseat.core.Luck;
import hotseat.search.Judge;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Track;
import hotseat.watergate.rules.Watergate;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The same few pins come up in thousands of one search's play-outs, so each common one is thought through, once. */
final class Pinning {
    /** How often a question comes before it is worth the thought. */
    private static final int COMMON = 6;

    private static final int TRIED = 5;

    private final Watergate game;
    private final WatergateGuide guide;
    private final Questions<Move> pins = new Questions<>(12);

    Pinning(Watergate game, WatergateGuide guide) {
        this.game = game;
        this.guide = guide;
    }

    static boolean decides(Position position) {
        Prompt.Kind kind = position.prompt().kind();
        return position.phase() == Table.Phase.EVALUATION
                && (kind == Prompt.Kind.PIN || kind == Prompt.Kind.NEXT_TO_PIN);
    }

    /** Null while the question is rare. */
    @Nullable
    Move known(Position position, List<Move> moves, Luck luck) {
        Move answer = pins.ask(question(position, moves));
        if (answer == null && pins.times() >= COMMON) {
            answer = pins.answer(best(position, moves, luck));
        }
        return answer != null && moves.contains(answer) ? answer : null;
    }

    private static long question(Position position, List<Move> moves) {
        Track track = position.track();
        long[] parts = {
            track.onSideOf(Side.NIXON) & track.evidence(),
            track.onSideOf(Side.EDITOR) & track.evidence(),
            track.kinds(),
            position.prompt().side().ordinal(),
            moves.size(),
            Recognition.ofMove(moves.get(0))
        };
        long hash = Questions.of(position.board());
        for (long part : parts) {
            hash = Questions.mix(hash, part);
        }
        return hash;
    }

    /** Of the few that look best at a glance, the one that leaves the best table when the round is over. */
    private Move best(Position position, List<Move> moves, Luck luck) {
        record Tried(Move move, double worth) {}
        Scoring scoring = guide.scoring(position);
        Side chooser = guide.chooser(position);
        return moves.stream()
                .map(move -> new Tried(move, scoring.score(move)))
                .sorted(Comparator.comparingDouble(Tried::worth).reversed())
                .limit(TRIED)
                .map(tried -> new Tried(
                        tried.move(), Judge.chanceOf(chooser.seat(), atRoundsEnd(position, tried.move(), luck))))
                .max(Comparator.comparingDouble(Tried::worth))
                .orElseThrow()
                .move();
    }

    private double atRoundsEnd(Position position, Move move, Luck luck) {
        Position then = game.after(position, move);
        while (then.actor() != Actor.NOBODY && then.round() == position.round()) {
            then = game.afterSpending(
                    then,
                    then.actor() == Actor.CHANCE
                            ? game.draw(then, luck)
                            : guide.byInstinct(then, guide.candidates(then, game.moves(then)), luck));
        }
        return new Judge<>(game, guide).value(then);
    }
}

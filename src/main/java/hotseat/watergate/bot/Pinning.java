package hotseat.watergate.bot;

import hotseat.core.Actor;
import hotseat.core.Luck;
import hotseat.search.Judge;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Pinboard;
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
    private static final int SLOT_BITS = 13;

    private final Watergate game;
    private final WatergateGuide guide;

    /** A question is known by its hash, and takes its slot from any other. A mix-up costs one poor pin in a play-out. */
    private final long[] questions;

    private final int[] asked;
    private final @Nullable Move[] answers;

    Pinning(Watergate game, WatergateGuide guide) {
        this.game = game;
        this.guide = guide;
        questions = new long[1 << SLOT_BITS];
        asked = new int[questions.length];
        answers = new Move[questions.length];
    }

    static boolean decides(Position position) {
        Prompt.Kind kind = position.prompt().kind();
        return position.phase() == Table.Phase.EVALUATION
                && (kind == Prompt.Kind.PIN || kind == Prompt.Kind.NEXT_TO_PIN);
    }

    /** Null while the question is rare. */
    @Nullable
    Move known(Position position, List<Move> moves, Luck luck) {
        long question = question(position, moves);
        int slot = (int) (question >>> (Long.SIZE - SLOT_BITS));
        if (questions[slot] != question) {
            questions[slot] = question;
            asked[slot] = 0;
            answers[slot] = null;
        }
        if (++asked[slot] == COMMON) {
            answers[slot] = best(position, moves, luck);
        }
        Move answer = answers[slot];
        return answer != null && moves.contains(answer) ? answer : null;
    }

    private static long question(Position position, List<Move> moves) {
        Pinboard board = position.board();
        Track track = position.track();
        long[] parts = {
            board.up().low(),
            board.up().high(),
            board.down().low(),
            board.down().high(),
            board.recruited(),
            board.silenced(),
            track.onSideOf(Side.NIXON) & track.evidence(),
            track.onSideOf(Side.EDITOR) & track.evidence(),
            track.kinds(),
            position.prompt().side().ordinal(),
            moves.size(),
            Branches.of(position, moves.get(0))
        };
        long hash = 0;
        for (long part : parts) {
            hash = Habits.mix(hash, part);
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
                            : guide.byInstinct(then, guide.candidates(then, game.moves(then)), luck, 0));
        }
        return new Judge<>(game, guide).value(then);
    }
}

package hotseat.coldwar.bot;

import hotseat.coldwar.rules.ColdWar;
import hotseat.coldwar.rules.Corrections;
import hotseat.coldwar.rules.Move;
import hotseat.coldwar.rules.Position;
import hotseat.coldwar.rules.Sums;
import hotseat.coldwar.rules.Task;
import hotseat.coldwar.rules.View;
import hotseat.core.Budget;
import hotseat.core.Level;
import hotseat.core.Strategist;
import hotseat.search.Effort;
import hotseat.search.Player;
import hotseat.search.Search;
import hotseat.search.SeededLuck;
import java.util.List;

/** The computer player, for either side. At no level does it bring DEFCON to 1 while it has another move. */
public final class ColdWarBot implements Strategist<View, Move> {
    private static final Effort BEGINNER = new Effort(12, 0.2);
    private static final Effort CASUAL = new Effort(24, 0.04);
    private static final Effort REGULAR = new Effort(24, 0);
    private static final Effort STRONG = new Effort(400, 0);

    private final ColdWar game;
    private final Search<Position, Move, View> loose;
    private final Search<Position, Move, View> keen;
    private final Search<Position, Move, View> farSighted;

    public ColdWarBot(ColdWar game) {
        this.game = game;
        this.loose = new Search<>(game, new ColdWarGuide(game, 12, 10, 1));
        this.keen = new Search<>(game, new ColdWarGuide(game, 5, 0.3, 1));
        this.farSighted = new Search<>(game, guide(game));
    }

    /** The expert's guide. */
    public static ColdWarGuide guide(ColdWar game) {
        return new ColdWarGuide(game, 5, 0.3, 3);
    }

    @Override
    public Move choose(View view, List<Move> moves, Level level, Budget budget) {
        // It has no view on what is right: it agrees, and changes nothing.
        if (Corrections.underWay(view.table())) {
            return moves.get(0);
        }
        return switch (level) {
            case BEGINNER -> BEGINNER.choose(loose, view, withoutHopelessCoups(view, moves), budget);
            case CASUAL -> CASUAL.choose(loose, view, withoutHopelessCoups(view, moves), budget);
            case STRONG -> STRONG.choose(farSighted, view, moves, budget);
            case REGULAR -> REGULAR.choose(keen, view, moves, budget);
            case EXPERT -> Effort.FULL.choose(farSighted, view, moves, budget);
        };
    }

    /** A beginner slips, but not into a coup that no roll can win. */
    private List<Move> withoutHopelessCoups(View view, List<Move> moves) {
        if (!(view.table().task() instanceof Task.AimCoup aim)) {
            return moves;
        }
        Sums sums = game.sums(view.table());
        List<Move> hopeful = moves.stream()
                .filter(move -> !sums.endsTheWorld(move))
                .filter(move -> !(move instanceof Move.Pick pick)
                        || sums.coup(aim.side(), pick.country(), aim.ops()).results().stream()
                                .anyMatch(result -> result.removed() > 0))
                .toList();
        return hopeful.isEmpty() ? moves : hopeful;
    }

    /** A yardstick: any legal move at random, except one that brings DEFCON to 1. */
    public static Player<View, Move> carefulRandom(ColdWar game) {
        return (view, moves, round, seed) -> {
            Sums sums = game.sums(view.table());
            List<Move> safe =
                    moves.stream().filter(move -> !sums.endsTheWorld(move)).toList();
            return new SeededLuck(seed).oneOf(safe.isEmpty() ? moves : safe);
        };
    }
}

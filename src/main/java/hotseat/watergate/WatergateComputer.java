package hotseat.watergate;

import hotseat.core.Budget;
import hotseat.core.Level;
import hotseat.core.Strategist;
import hotseat.core.Witnessed;
import hotseat.table.Advice;
import hotseat.table.Computer;
import hotseat.table.Pace;
import hotseat.watergate.bot.Coach;
import hotseat.watergate.bot.Hint;
import hotseat.watergate.bot.SoloChooser;
import hotseat.watergate.bot.Temper;
import hotseat.watergate.bot.WatergateBot;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game's computer players, each made when it is first asked for: on the thread that thinks, not the window's. */
final class WatergateComputer implements Computer<Move, View> {
    private final Watergate game;
    private @Nullable WatergateBot opponent;
    private @Nullable SoloChooser chooser;
    private @Nullable Coach coach;

    WatergateComputer(Watergate game) {
        this.game = game;
    }

    @Override
    public Move choose(View view, List<Move> moves, Level level, Budget budget) {
        return opponent().choose(view, moves, level, budget);
    }

    @Override
    public Move choose(View view, List<Move> moves, List<Witnessed<View, Move>> round, Level level, Budget budget) {
        return opponent().choose(view, moves, round, level, budget);
    }

    @Override
    public Advice<Move> advise(View view, List<Move> moves, Budget budget) {
        Hint hint = coach().hint(view, moves, budget);
        return new Advice<>(hint.move(), hint.reason());
    }

    @Override
    public @Nullable Strategist<View, Move> deputy(View open) {
        Temper temper = Temper.of(game.options());
        if (temper == null || !temper.decides(open)) {
            return null;
        }
        return (view, moves, level, budget) -> chooser().choose(view, moves, temper, budget);
    }

    @Override
    public Pace<View> pace() {
        return new WatergatePace();
    }

    private synchronized WatergateBot opponent() {
        opponent = opponent == null ? new WatergateBot(game) : opponent;
        return opponent;
    }

    private synchronized SoloChooser chooser() {
        chooser = chooser == null ? new SoloChooser(game) : chooser;
        return chooser;
    }

    private synchronized Coach coach() {
        coach = coach == null ? new Coach(game) : coach;
        return coach;
    }
}

package hotseat.watergate.bot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hotseat.core.Luck;
import hotseat.core.Seat;
import hotseat.search.Guide;
import hotseat.search.Selection;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Watergate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Guides a search to the end of the round, and judges the table there. */
public final class WatergateGuide implements Guide<Position, Move> {
    /** No evaluation is as good as a win. */
    private static final double CERTAINTY = 0.99;

    /** What a score is multiplied by in the priors. */
    private static final float TRUST = 1.1f;

    private static final Selection SELECTION = new Selection.Narrowing(new Selection.Puct(0.75, 0.25));
    private static final float BITS_AN_E = (float) ((1 << 23) / Math.log(2));

    private final Study study;
    private final Unread unread;
    private final Mind mind;
    private final Temper temper;
    private final @Nullable Position root;
    private final @Nullable Instinct instinct;
    private @Nullable Pinning pinning;
    private @Nullable Habits habits;

    public WatergateGuide(Watergate game) {
        this(game, Mind.standard(), requireNonNullElse(Temper.of(game.options()), Temper.KIND));
    }

    WatergateGuide(Watergate game, Mind mind, Temper temper) {
        this(new Study(game), new Unread(game.pack()), mind, temper, null);
    }

    private WatergateGuide(Study study, Unread unread, Mind mind, Temper temper, @Nullable Position root) {
        this.study = study;
        this.unread = unread;
        this.mind = mind;
        this.temper = temper;
        this.root = root;
        instinct = root == null ? null : new Instinct(study, mind, root);
    }

    @Override
    public WatergateGuide from(Position root) {
        return new WatergateGuide(study, unread, mind, temper, root);
    }

    @Override
    public double evaluate(Position position) {
        float logOdds = instinct == null
                ? new Evaluator(study, mind.evaluation()).logOdds(position)
                : instinct.logOdds(position);
        return 0.5 + CERTAINTY * (Network.chance(logOdds) - 0.5);
    }

    @Override
    public boolean isHorizon(Position root, Position position) {
        return position.round() > root.round();
    }

    @Override
    public boolean stops(Position root, Position leaf, Position position, int steps) {
        return false;
    }

    @Override
    public boolean isSettled(Position position) {
        return position.prompt().kind() == Prompt.Kind.TURN || position.phase() == Table.Phase.INITIAL;
    }

    @Override
    public List<Move> candidates(Position position, List<Move> moves) {
        return unread.considered(position, moves);
    }

    @Override
    public Move playOut(Position position, List<Move> legal, Luck luck) {
        List<Move> moves = unread.considered(position, legal);
        if (root == null) {
            return byInstinct(position, moves, luck);
        }
        Move known = Pinning.decides(position) ? pinning().known(position, moves, luck) : null;
        return known == null ? habits(root).choose(position, moves, luck) : known;
    }

    @Override
    public void learn(double nixonChance) {
        if (habits != null) {
            habits.learn((float) nixonChance);
        }
    }

    private Pinning pinning() {
        if (pinning == null) {
            pinning = new Pinning(study.game(), this);
        }
        return pinning;
    }

    private Habits habits(Position from) {
        if (habits == null) {
            habits = new Habits(this, from.actor().seat() == null ? from.turn() : chooser(from));
        }
        return habits;
    }

    /** The choice without a search. */
    Move byInstinct(Position position, List<Move> moves, Luck luck) {
        return new Shortlist(scoring(position), moves, Shortlist.Care.FULL).choose(luck, 0);
    }

    /** Its play-outs learn instead, and know a choice again by whatever way they come to it. */
    @Override
    public boolean growsTree() {
        return false;
    }

    /** Scores compare only within one position, so they are turned into shares. */
    @Override
    public double[] priors(Position position, List<Move> moves) {
        Scoring scoring = scoring(position);
        double[] shares = new double[moves.size()];
        double total = 0;
        for (int i = 0; i < shares.length; i++) {
            shares[i] = exp(TRUST * scoring.score(moves.get(i)));
            total += shares[i];
        }
        for (int i = 0; i < shares.length; i++) {
            shares[i] /= total;
        }
        return shares;
    }

    @Override
    public Seat serves(Position position, Seat actor) {
        return temper.isHarshAt(position) ? Side.EDITOR.seat() : actor;
    }

    @Override
    public Selection selection() {
        return SELECTION;
    }

    Prospects prospects(Table table) {
        return study.prospects(table.board(), Ledger.of(table).cards());
    }

    float[] measures(Table table) {
        float[] measures = new float[Measure.RUNS.length()];
        Outlook.measure(study, Ledger.of(table), prospects(table), measures);
        return measures;
    }

    Side chooser(Position position) {
        return Side.at(serves(position, requireNonNull(position.actor().seat())));
    }

    Scoring scoring(Position position) {
        return (instinct == null ? new Instinct(study, mind, position) : instinct).scoring(position, chooser(position));
    }

    /** Within 6% of the exponential, many times faster, and the same on any machine: a float's bits are nearly its logarithm. */
    static float exp(float power) {
        return Float.intBitsToFloat(
                Float.floatToRawIntBits(1) + (int) (Math.max(-40, Math.min(40, power)) * BITS_AN_E));
    }
}

package hotseat.watergate.bot;

import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;

/** One thread's quick judgement of one round: what a table is worth, and how each move looks. */
final class Instinct {
    /** How often a changed board or momentum is met before it is worth stakes of its own. */
    private static final int COMMON = 10;

    private final Study study;
    private final Mind mind;
    private final Evaluator evaluator;
    private final Stakes firstStakes;
    private final long firstGains;
    private final Questions<Stakes> laterStakes = new Questions<>(8);
    private final Cues nixonCues;
    private final Cues editorCues;
    private final Scoring.Slate slate = new Scoring.Slate();

    /** The round's stakes are taken from this table. */
    Instinct(Study study, Mind mind, Table table) {
        this.study = study;
        this.mind = mind;
        evaluator = new Evaluator(study, mind.evaluation());
        firstStakes = new Stakes(study, evaluator, table);
        firstGains = Recognition.ofGains(table);
        nixonCues = new Cues(mind.cuesOf(Chooser.of(Side.NIXON, study.options())));
        editorCues = new Cues(mind.cuesOf(Chooser.of(Side.EDITOR, study.options())));
    }

    float logOdds(Table table) {
        return evaluator.logOdds(table);
    }

    Scoring scoring(Position position, Side chooser) {
        // Training makes the solitaire's open choices harshly, and the kindest is the least harsh.
        boolean kindly = chooser == Side.NIXON && SoloChooser.isLeftOpen(position);
        Side side = kindly ? Side.EDITOR : chooser;
        Situation situation = new Situation(study, position, side, stakes(position), evaluator.prospects(position));
        return new Scoring(
                situation,
                side == Side.NIXON ? nixonCues : editorCues,
                mind.lookOf(side, situation.moment),
                slate,
                kindly);
    }

    /** A picture or a pin in mid-round changes what the other prizes are worth. */
    private Stakes stakes(Table table) {
        long gains = table.phase() == Table.Phase.CARDS ? Recognition.ofGains(table) : firstGains;
        if (gains == firstGains) {
            return firstStakes;
        }
        Stakes known = laterStakes.ask(gains);
        if (known != null) {
            return known;
        }
        return laterStakes.times() < COMMON ? firstStakes : laterStakes.answer(new Stakes(study, evaluator, table));
    }
}

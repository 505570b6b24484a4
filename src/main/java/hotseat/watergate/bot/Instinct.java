package hotseat.watergate.bot;

import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;

/** One thread's quick judgement of one round: what a table is worth, and how each move looks. */
final class Instinct {
    private final Study study;
    private final Evaluator evaluator;
    private final Stakes stakes;
    private final Taste nixon;
    private final Taste editor;
    private final Scoring.Slate slate = new Scoring.Slate();

    private record Taste(Cues cues, Network look) {
        Taste(Mind mind, Side side, Study study) {
            this(new Cues(mind.cuesOf(Chooser.of(side, study.options()))), mind.lookOf(side));
        }
    }

    /** The round's stakes are taken from this table. */
    Instinct(Study study, Mind mind, Table table) {
        this.study = study;
        evaluator = new Evaluator(study, mind.evaluation());
        stakes = new Stakes(study, evaluator, table);
        nixon = new Taste(mind, Side.NIXON, study);
        editor = new Taste(mind, Side.EDITOR, study);
    }

    float logOdds(Table table) {
        return evaluator.logOdds(table);
    }

    Scoring scoring(Position position, Side chooser) {
        // Training makes the solitaire's open choices harshly, and the kindest is the least harsh.
        boolean kindly = chooser == Side.NIXON && SoloChooser.isLeftOpen(position);
        Side side = kindly ? Side.EDITOR : chooser;
        Taste taste = side == Side.NIXON ? nixon : editor;
        Situation situation = new Situation(study, position, side, stakes, evaluator.prospects(position));
        return new Scoring(situation, taste.cues(), taste.look(), slate, kindly);
    }
}

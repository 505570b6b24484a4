package hotseat.watergate.bot;

import hotseat.core.Actor;
import hotseat.search.Judge;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Watergate;
import java.util.ArrayList;
import java.util.List;

/** One game in which, at each choice, a few rivals of the favoured move are played to the round's end on the same deal. */
final class MovePractice {
    private static final int MOST_CHOICES = 1200;

    /** Working out a table's stakes and routes costs as much as playing its round, so each is played this often. */
    private static final int DEALS = 6;

    /** The noise in the scores by which rivals are picked, and how far behind that may leave one. */
    private static final float HEAT = 0.6f;

    private static final float MARGIN = 1.3f;

    /** How seldom the game goes on with a rival. */
    private static final int STRAY_ONE_IN = 8;

    private final Watergate game;
    private final SeededLuck luck;
    private final List<MoveFit.Example> examples = new ArrayList<>();
    private int choices;

    private MovePractice(Watergate game, long seed) {
        this.game = game;
        luck = new SeededLuck(seed);
    }

    static List<MoveFit.Example> play(Watergate game, WatergateGuide shared, long seed) {
        MovePractice practice = new MovePractice(game, seed);
        Position position = game.start();
        while (practice.choices < MOST_CHOICES && Sequel.isWorthPlaying(position, shared, practice.luck)) {
            WatergateGuide guide = shared.from(position);
            Sequel sequel = new Sequel(position);
            // Every game has the same first table.
            for (int deal = 0; deal < (position.round() == 1 ? DEALS / 2 : DEALS); deal++) {
                Position end = practice.round(position, guide);
                sequel.offer(end, new Judge<>(game, guide).value(end), practice.luck);
            }
            position = sequel.end();
        }
        return practice.examples;
    }

    private Position round(Position start, WatergateGuide guide) {
        Rehearsal rehearsal = Rehearsal.of(game, luck);
        Position position = start;
        // Instinct has no noise, so while the game follows it the round's outcome is known.
        float expected = Float.NaN;
        while (!Rehearsal.isOver(position, start.round()) && choices < MOST_CHOICES) {
            if (position.actor() == Actor.CHANCE) {
                position = game.after(position, rehearsal.draw(position));
                continue;
            }
            choices++;
            List<Move> moves = guide.candidates(position, game.moves(position));
            Scoring scoring = guide.scoring(position);
            List<Move> tried = moves.size() == 1 ? moves : tried(scoring, moves);
            int followed = luck.below(STRAY_ONE_IN) == 0 ? luck.below(tried.size()) : 0;
            if (tried.size() > 1) {
                float[] outcomes = new float[tried.size()];
                for (int i = 0; i < outcomes.length; i++) {
                    outcomes[i] = i == 0 && !Float.isNaN(expected)
                            ? expected
                            : rehearsal.outcome(guide, game.after(position, tried.get(i)), start.round(), luck);
                }
                examples.add(example(scoring, tried, outcomes));
                expected = outcomes[followed];
            }
            position = game.after(position, tried.get(followed));
        }
        return position;
    }

    /** The favoured move, two rivals by their scores, and one at a glance, so that the cues hear of their own mistakes. */
    private List<Move> tried(Scoring scoring, List<Move> moves) {
        int favoured = moves.indexOf(new Shortlist(scoring, moves, Shortlist.Care.QUICK).choose(luck, 0));
        // Picks of a token are many, and are seldom made badly.
        if (scoring.situation.moment != Moment.BOARD && moves.get(0) instanceof Move.Pick && luck.below(2) == 0) {
            return List.of(moves.get(favoured));
        }
        float[] glances = new float[moves.size()];
        float[] scores = new float[moves.size()];
        for (int i = 0; i < scores.length; i++) {
            glances[i] = scoring.glance(moves.get(i));
            scores[i] = glances[i] + scoring.correction(moves.get(i));
        }
        List<Move> tried = new ArrayList<>();
        // Moves with the same score are alike, and one of them is enough.
        List<Float> taken = new ArrayList<>();
        tried.add(moves.get(favoured));
        taken.add(scores[favoured]);
        for (float[] by : List.of(scores, scores, glances)) {
            int rival = -1;
            float greatest = by[favoured] - MARGIN;
            for (int i = 0; i < by.length; i++) {
                float noisy = by[i] + HEAT * Shortlist.noise(luck);
                if (noisy > greatest && !taken.contains(scores[i])) {
                    greatest = noisy;
                    rival = i;
                }
            }
            if (rival >= 0) {
                tried.add(moves.get(rival));
                taken.add(scores[rival]);
            }
        }
        return tried;
    }

    private MoveFit.Example example(Scoring scoring, List<Move> tried, float[] outcomes) {
        Situation situation = scoring.situation;
        Inputs inputs = new Inputs();
        situation.describe(scoring.appraisal.pull(), inputs);
        Inputs common = inputs.copy();
        Portrait portrait = new Portrait(situation, scoring.appraisal, inputs);
        List<MoveFit.Option> options = new ArrayList<>();
        for (int i = 0; i < outcomes.length; i++) {
            portrait.describe(tried.get(i));
            Inputs signs = inputs.copy();
            inputs.clear();
            scoring.appraisal.score(tried.get(i), new Cues.Listener() {
                @Override
                public void term(int index, float amount) {
                    inputs.add(index, amount);
                }
            });
            float chance = (float) Judge.chanceOf(situation.chooser.seat(), outcomes[i]);
            options.add(new MoveFit.Option(inputs.copy(), signs, chance));
        }
        return new MoveFit.Example(
                situation.chooser, situation.moment, Chooser.of(situation.chooser, game.options()), common, options);
    }
}

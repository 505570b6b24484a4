package hotseat.watergate.bot;

import static org.assertj.core.api.Assertions.assertThat;

import hotseat.core.Luck;
import hotseat.search.Judge;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HabitsTest {
    private static final int PLAY_OUTS = 400;

    /** Turns of a side in which the two best-looking moves are close. */
    private static List<Position> closeTurns(Side side) {
        WatergateGuide guide = new WatergateGuide(Scenes.DUEL);
        return LongStream.range(0, 3)
                .boxed()
                .flatMap(seed -> Scenes.decisions(Scenes.DUEL, seed).stream())
                .filter(position -> position.prompt().kind() == Prompt.Kind.TURN && position.turn() == side)
                .filter(position -> outsider(guide, position) != null)
                .limit(10)
                .toList();
    }

    private static Move outsider(WatergateGuide guide, Position position) {
        Shortlist shortlist = new Shortlist(guide.scoring(position), Scenes.DUEL.moves(position), Shortlist.Care.QUICK);
        for (int at = 0; at < shortlist.size(); at++) {
            if (shortlist.behind(at) > 0.3 && shortlist.behind(at) < 0.7) {
                return shortlist.move(at);
            }
        }
        return null;
    }

    /** The share of play-outs that take a move which looks worse than the best, when it ends this much better. */
    private static double shareOfTheOutsider(Side chooser, Side searcher, double edge) {
        Luck luck = new SeededLuck(1);
        List<Position> turns = closeTurns(chooser);
        int taken = 0;
        for (Position position : turns) {
            WatergateGuide guide = new WatergateGuide(Scenes.DUEL).from(position);
            Habits habits = new Habits(guide, searcher);
            Move outsider = outsider(guide, position);
            for (int played = 0; played < PLAY_OUTS; played++) {
                boolean took = habits.choose(position, Scenes.DUEL.moves(position), luck)
                        .equals(outsider);
                habits.learn((float) Judge.chanceOf(chooser.seat(), took ? 0.5 + edge : 0.5));
                taken += took ? 1 : 0;
            }
        }
        return (double) taken / (PLAY_OUTS * turns.size());
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void theSearcherTakesToAMoveThatTurnsOutWellAndDropsOneThatDoesNot(Side side) {
        assertThat(shareOfTheOutsider(side, side, 0.06)).isGreaterThan(0.75);
        assertThat(shareOfTheOutsider(side, side, -0.06)).isLessThan(0.05);
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void theOtherSideLearnsTooButLess(Side side) {
        assertThat(shareOfTheOutsider(side, side.other(), 0.06))
                .isGreaterThan(shareOfTheOutsider(side, side.other(), 0) + 0.05)
                .isLessThan(shareOfTheOutsider(side, side, 0.06) - 0.2);
    }

    @Test
    void aChoiceIsKnownAgainWhateverItsChooserCannotSee() {
        Luck luck = new SeededLuck(2);

        assertThat(Scenes.decisions(Scenes.DUEL, 4)).isNotEmpty().allSatisfy(position -> {
            Position twin = Scenes.DUEL.sample(Scenes.ownView(Scenes.DUEL, position), luck);
            List<Move> moves = Scenes.DUEL.moves(position);
            assertThat(Recognition.ofChoice(Recognition.ofTable(twin), twin, moves))
                    .isEqualTo(Recognition.ofChoice(Recognition.ofTable(position), position, moves));
        });
    }

    @Test
    void aCommonQuestionKeepsItsAnswerAmongRareOnesUntilItStopsComing() {
        Questions<String> questions = new Questions<>(1);
        long common = 1;
        questions.ask(common);
        questions.answer("kept");

        for (long rare = 2; rare < 50; rare++) {
            assertThat(questions.ask(common)).isEqualTo("kept");
            assertThat(questions.ask(rare)).isNull();
            questions.answer("passing");
        }
        questions.ask(50);

        assertThat(questions.ask(common)).isNull();
    }

    @Test
    void aCardThatComesWithGoodResultsIsCreditedWithThem() {
        Fortune fortune = new Fortune();

        for (int deal = 0; deal < 2000; deal++) {
            fortune.learn(deal % 2 == 0 ? 0b101 : 0b110, deal % 2 == 0 ? 0.7f : 0.5f);
        }

        assertThat(fortune.of(0b101) - fortune.of(0b110)).isBetween(0.18f, 0.22f);
    }
}

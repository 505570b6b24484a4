package hotseat.watergate.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotseat.core.Luck;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Watergate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InstinctTest {
    private static final Study STUDY = new Study(Scenes.DUEL);

    private static Stakes stakes(Position position) {
        return new Stakes(STUDY, new Evaluator(STUDY, Mind.standard().evaluation()), position);
    }

    @Test
    void aPrizeIsWorthMoreWhenTheGameHangsOnIt() {
        Stakes early = stakes(Scenes.holding(Scenes.DUEL, "lawyers", "liddy").begin());
        Stakes late = stakes(Scenes.oneShort(Scenes.holding(Scenes.DUEL, "lawyers", "liddy"))
                .momentumWon(4, 0)
                .begin());

        assertThat(early.momentum(Side.NIXON)).isPositive().isLessThan(late.momentum(Side.NIXON));
        assertThat(early.evidence(Side.EDITOR, Colour.BLUE.bit()))
                .isNegative()
                .isGreaterThan(late.evidence(Side.EDITOR, Colour.BLUE.bit()));
    }

    @Test
    void givingUpAStrongEventCostsMoreThanAWeakOne() {
        Stakes stakes = stakes(Scenes.holding(Scenes.DUEL, "lawyers", "liddy").begin());

        assertThat(stakes.spent(Scenes.PACK.card("gambit")))
                .isNegative()
                .isLessThan(stakes.spent(Scenes.PACK.card("nixon-mccord")));
    }

    @Test
    void anImaginedPlayerScoresItsMovesAlikeWhateverItCannotSee() {
        Luck luck = new SeededLuck(2);
        for (Watergate game : List.of(Scenes.DUEL, Scenes.SOLO)) {
            WatergateGuide guide = new WatergateGuide(game, Mind.standard(), Temper.HARSH);
            List<Position> decisions = LongStream.range(0, 6)
                    .boxed()
                    .flatMap(seed -> Scenes.decisions(game, seed).stream())
                    .toList();

            assertThat(decisions).isNotEmpty().allSatisfy(position -> {
                Position twin = game.sample(Scenes.ownView(game, position), luck);
                List<Move> moves = game.moves(position);
                assertThat(guide.priors(twin, moves)).isEqualTo(guide.priors(position, moves));
            });
        }
    }

    @Test
    void onlyTheSecondLookMindsTheRestOfTheHand() {
        WatergateGuide guide = new WatergateGuide(Scenes.DUEL);
        Position one =
                Scenes.holding(Scenes.DUEL, "lawyers", "woodward", "liddy").begin();
        Position other =
                Scenes.holding(Scenes.DUEL, "lawyers", "bradlee", "liddy").begin();
        Move move = Scenes.DUEL.parse(one, "value lawyers momentum");

        assertThat(guide.scoring(one).glance(move))
                .isEqualTo(guide.scoring(other).glance(move));
        assertThat(guide.scoring(one).score(move))
                .isNotEqualTo(guide.scoring(other).score(move));
    }

    @Test
    void aBoardThatChangesInMidRoundGetsStakesOfItsOwnOnceItIsCommon() {
        Position first = Scenes.holding(Scenes.DUEL, "lawyers", "liddy").begin();
        Position later =
                Scenes.oneShort(Scenes.holding(Scenes.DUEL, "lawyers", "liddy")).begin();
        WatergateGuide guide = new WatergateGuide(Scenes.DUEL).from(first);

        List<Float> logOdds = Stream.generate(
                        () -> guide.scoring(later).situation.stakes.now())
                .limit(20)
                .toList();

        assertThat(logOdds.get(0)).isCloseTo(stakes(first).now(), within(1e-3f));
        assertThat(logOdds.get(19))
                .isCloseTo(stakes(later).now(), within(1e-3f))
                .isLessThan(logOdds.get(0) - 1);
    }

    @Test
    void aGamePassesThroughEveryMoment() {
        assertThat(Scenes.decisions(Scenes.DUEL, 5))
                .map(position -> Moment.of(position, Side.at(position.actor().seat())))
                .contains(Moment.values());
    }

    @Test
    void aTableIsWorthTheSameWhicheverWasJudgedFirst() {
        Network network = Mind.standard().evaluation();
        Evaluator used = new Evaluator(STUDY, network);

        assertThat(Scenes.decisions(Scenes.DUEL, 5))
                .isNotEmpty()
                .allSatisfy(position -> assertThat(used.logOdds(position))
                        .isCloseTo(new Evaluator(STUDY, network).logOdds(position), within(1e-3f)));
    }

    @Test
    void playOutsStrayFromTheBestGuessAndStayLegalWhenAQuestionComesAgain() {
        Luck luck = new SeededLuck(3);
        List<Position> decisions = Scenes.decisions(Scenes.DUEL, 5);
        WatergateGuide guide = new WatergateGuide(Scenes.DUEL).from(decisions.get(0));
        int varied = 0;
        for (Position position : decisions) {
            List<Move> moves = Scenes.DUEL.moves(position);
            Set<Move> chosen = Stream.generate(() -> {
                        guide.learn(0.5);
                        return guide.playOut(position, moves, luck);
                    })
                    .limit(20)
                    .collect(Collectors.toSet());
            assertThat(chosen).isSubsetOf(moves);
            varied += chosen.size() > 1 ? 1 : 0;
        }
        assertThat(varied).isGreaterThan(decisions.size() / 4);
    }

    @Test
    void eachTemperIsHarshItsShareOfTheTimeAndOnlyTheRuthlessOneSetsCardsOff() {
        List<Position> all = LongStream.range(0, 40)
                .boxed()
                .flatMap(seed -> Scenes.decisions(Scenes.SOLO, seed).stream())
                .toList();
        List<Position> open = all.stream().filter(SoloChooser::isLeftOpen).toList();
        List<Position> settingOff = all.stream()
                .filter(position -> position.prompt().kind() == Prompt.Kind.SET_OFF)
                .toList();

        assertThat(open)
                .noneMatch(Temper.KIND::isHarshAt)
                .allMatch(Temper.HARSH::isHarshAt)
                .allMatch(Temper.RUTHLESS::isHarshAt);
        assertThat((double) open.stream().filter(Temper.STERN::isHarshAt).count() / open.size())
                .isCloseTo(0.6, within(0.06));
        assertThat(settingOff).isNotEmpty().noneMatch(Temper.HARSH::decides).allMatch(Temper.RUTHLESS::isHarshAt);
    }
}

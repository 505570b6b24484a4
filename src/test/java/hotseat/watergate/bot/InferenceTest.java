package hotseat.watergate.bot;

import static hotseat.watergate.bot.Scenes.DUEL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotseat.core.Actor;
import hotseat.core.Budget;
import hotseat.core.Level;
import hotseat.core.Match;
import hotseat.core.Played;
import hotseat.core.Seat;
import hotseat.search.Allowance;
import hotseat.search.Player;
import hotseat.search.SeededLuck;
import hotseat.search.Tournament;
import hotseat.watergate.rules.Arrangement;
import hotseat.watergate.rules.Choice;
import hotseat.watergate.rules.Event;
import hotseat.watergate.rules.GeneratedPacks;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Options;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Token;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InferenceTest {
    private static final Budget AMPLE = new Budget.Iterations(4000, 1);

    private static Match<Position, Move, View, Event> played(Arrangement table, String... moves) {
        Match<Position, Move, View, Event> match = Match.begin(DUEL, table.begin(), 1L);
        Stream.of(moves).forEach(match::playText);
        return match;
    }

    /** Deals by what the side to move has seen, or by its view alone. */
    private static List<Position> deals(Watergate game, Match<Position, Move, View, Event> match, boolean recalling) {
        Seat seat = match.actor().seat();
        SeededLuck luck = new SeededLuck(1);
        Belief belief = new Inference(
                        game,
                        match.view(seat.viewer()),
                        Side.at(seat.other()),
                        recalling ? match.round(seat) : List.of())
                .belief(new WatergateGuide(game), Allowance.of(AMPLE), luck);
        return LongStream.range(0, 360)
                .mapToObj(number -> belief.deal(number, luck))
                .toList();
    }

    private static double share(List<Position> deals, Predicate<Position> holds) {
        return (double) deals.stream().filter(holds).count() / deals.size();
    }

    private static Predicate<Position> nixonHolds(String card) {
        return deal -> deal.hand(Side.NIXON).has(Scenes.PACK.card(card));
    }

    /** Plays a game's moves again, and shows the match wherever a side is to move. */
    private static void replay(
            Watergate game,
            Match<Position, Move, View, Event> whole,
            Consumer<Match<Position, Move, View, Event>> visitor) {
        Match<Position, Move, View, Event> match = Match.begin(game, game.start(), null);
        for (Played<Position, Move, Event> played : whole.history()) {
            if (match.actor() != Actor.CHANCE) {
                visitor.accept(match);
            }
            match.play(played.move());
        }
    }

    @Test
    void withNothingSeenEveryCardAndTokenComesAsOftenAsItShouldWithinFewDeals() {
        var match =
                played(Scenes.holding(DUEL, "woodward", "hunt", "liddy").evidence(Lane.slot(1), Token.BLUE, 0, false));

        List<Position> deals = deals(DUEL, match, true);

        for (int card : match.position().unseen(Side.NIXON).list()) {
            assertThat(share(deals, deal -> deal.hand(Side.NIXON).has(card))).isCloseTo(0.1, within(0.001));
        }
        assertThat(share(deals, deal -> deal.track().token(Lane.slot(1)) == Token.GREEN))
                .isCloseTo(7 / 36.0, within(0.01));
    }

    @Test
    void aCardThatWouldHaveWonIsProbablyNotHeld() {
        var match = played(
                Scenes.holding(DUEL, "woodward", "lawyers", "colson", "liddy")
                        .turn(Side.NIXON)
                        .momentumWon(4, 0)
                        .marker(Lane.MOMENTUM, 1),
                "value liddy momentum");

        assertThat(share(deals(DUEL, match, true), nixonHolds("brilliant-mood")))
                .isLessThan(share(deals(DUEL, match, false), nixonHolds("brilliant-mood")) / 2);
    }

    @Test
    void lettingAStrongCardPassSuggestsThatTheAnswerIsNotHeld() {
        var match = played(
                Scenes.oneShort(Scenes.holding(DUEL, "smoking-gun", "woodward", "colson", "liddy"))
                        .marker(Lane.INITIATIVE, -3)
                        .marker(Lane.MOMENTUM, 1)
                        .momentumWon(4, 0)
                        .evidence(Lane.slot(1), Token.BLUE, 0, false)
                        .evidence(Lane.slot(2), Token.GREEN, 0, false),
                "action smoking-gun",
                "pass");

        assertThat(match.actor()).isEqualTo(Side.EDITOR.seat().actor());
        assertThat(share(deals(DUEL, match, true), nixonHolds("john-mitchell")))
                .isLessThan(share(deals(DUEL, match, false), nixonHolds("john-mitchell")) * 0.75);
    }

    @Test
    void inRealGamesItThinksTheTrueCardsLikelierThanTheyWouldBe() {
        Player<View, Move> strong =
                Player.of(new WatergateBot(DUEL), Level.STRONG, seed -> new Budget.Iterations(28, seed));
        double[] credit = new double[2];
        for (int seed = 1; seed <= 2; seed++) {
            replay(
                    DUEL,
                    new Tournament<>(DUEL, strong, strong).play(new Tournament.Fixture(seed, Seat.FIRST)),
                    match -> {
                        Position truth = match.position();
                        Side other = Side.at(match.actor().seat().other());
                        if (truth.prompt().kind() == Prompt.Kind.TURN && truth.handSize(other) <= 2) {
                            List<Position> deals = deals(DUEL, match, true);
                            for (int card : truth.hand(other).list()) {
                                credit[0] +=
                                        share(deals, deal -> deal.hand(other).has(card));
                                credit[1] += (double) truth.handSize(other)
                                        / truth.unseen(other).size();
                            }
                        }
                    });
        }

        assertThat(credit[0]).isGreaterThan(1.1 * credit[1]);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    void everyDealFitsTheViewOnAnyPack(long seed) {
        Watergate game = seed == 0 ? DUEL : new Watergate(GeneratedPacks.of(seed), Options.STANDARD);
        WatergateGuide guide = new WatergateGuide(game);
        SeededLuck luck = new SeededLuck(seed);

        replay(game, Scenes.randomGame(game, seed), match -> {
            Seat seat = match.actor().seat();
            View view = match.view(seat.viewer());
            Belief belief = new Inference(game, view, Side.at(seat.other()), match.round(seat))
                    .belief(guide, Allowance.of(new Budget.Iterations(1, 1)), luck);
            assertThat(game.view(belief.deal(luck.nextSeed(), luck), seat.viewer()))
                    .isEqualTo(view);
        });
    }

    @Test
    void theSameMovesOverOtherSecretsAreSeenAlikeAndAnsweredAlike() {
        String[] moves = {"value liddy t1", "value lawyers momentum", "value hunt initiative"};
        var one = played(hiding("gambit", Token.BLUE), moves);
        var other = played(hiding("john-mitchell", Token.GREEN_YELLOW), moves);
        Seat seat = Side.EDITOR.seat();
        WatergateBot bot = new WatergateBot(DUEL);

        assertThat(one.round(seat)).hasSize(3).isEqualTo(other.round(seat));
        assertThat(one.round(seat.other())).isNotEqualTo(other.round(seat.other()));
        for (int seed = 0; seed < 5; seed++) {
            Budget budget = new Budget.Iterations(100, seed);
            assertThat(bot.choose(one.view(seat.viewer()), one.moves(), one.round(seat), Level.EXPERT, budget))
                    .isEqualTo(bot.choose(
                            other.view(seat.viewer()), other.moves(), other.round(seat), Level.EXPERT, budget));
        }
    }

    private static Arrangement hiding(String card, Token token) {
        return Scenes.holding(DUEL, "woodward", "lawyers", "bernstein", "liddy", "hunt", card)
                .turn(Side.NIXON)
                .removed(Scenes.PACK.card("follow-the-money"))
                .evidence(Lane.slot(1), Token.YELLOW, 0, false)
                .evidence(Lane.slot(2), token, 0, false);
    }

    @Test
    void whatIsSeenBeginsAfreshWithEachRound() {
        int[] longest = {0};

        replay(DUEL, Scenes.randomGame(DUEL, 1), match -> {
            var round = match.round(Seat.FIRST);
            longest[0] = Math.max(longest[0], round.size());
            assertThat(round)
                    .allMatch(seen -> seen.view().round() == match.position().round());
        });

        assertThat(longest[0]).isGreaterThanOrEqualTo(9);
    }

    @Test
    void nothingIsSeenOfWorkByHandOrOfWhatCameBeforeIt() {
        var match = played(hiding("gambit", Token.BLUE), "value liddy t1");
        assertThat(match.round(Seat.FIRST)).hasSize(1);

        match.play(DUEL.correction(Side.EDITOR.seat()));
        match.play(Choice.ALLOW.move());
        match.play(match.moves().get(0));

        assertThat(match.round(Seat.FIRST)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Seat.class)
    void aRefusedRequestToPutTheTableRightChangesNoBelief(Seat asker) {
        var match = played(hiding("gambit", Token.BLUE), "value liddy t1");
        List<Position> before = deals(DUEL, match, true);

        match.play(DUEL.correction(asker));
        match.play(Choice.REFUSE.move());

        assertThat(deals(DUEL, match, true)).isEqualTo(before).isNotEqualTo(deals(DUEL, match, false));
    }
}

package hotseat.watergate.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hotseat.core.Actor;
import hotseat.core.Level;
import hotseat.store.Lineup;
import hotseat.table.Mode;
import hotseat.watergate.FrozenPack;
import hotseat.watergate.bot.Difficulty;
import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Options;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.ui.table.CardSheets;
import java.util.List;
import java.util.Random;
import javafx.scene.chart.LineChart;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** The solitaire, the computer opponent and the coach, at the window. */
class AloneTest extends TableFixture {
    private static final Lineup AGAINST_NIXON =
            new Lineup("", new Lineup.Player("", Level.REGULAR), Lineup.Player.person("Ben"), false);
    private static final String TWO_BLUES = """
            {'turn':'nixon','track':[{'slot':'t1','token':'blue','at':0,'faceUp':false},{'slot':'t2','token':'blue','at':-3,'faceUp':true}],
             'hands':{'nixon':['liddy','hunt'],'editor':['bernstein','woodward']},'cardArea':[{'card':'smoking-gun','played':true}]}""";

    @Test
    void aSolitaireGameBeginsFromTheStartScreen() {
        open(960, 540, FrozenPack.screens());
        click("#solo");
        click("#difficulty-scandal");
        click("#more-momentum");
        click("#start-game");
        assertThat(position().options().moreMomentum()).isTrue();
        assertThat(has("#mini-deck")).isTrue();
    }

    @Test
    void aNamedDifficultySetsTheSolitairesOptionsAndFollowsThem() {
        open(1280, 720, FrozenPack.screens());
        click("#solo");
        click("#difficulty-impeachment");
        assertThat(text("#difficulty-meaning")).contains("In your seat", "1 game in 10");
        snapshot("solitaire-difficulty");
        click("#open-choices-ask");
        assertThat(text("#difficulty-meaning")).contains("own settings");
        assertThat(text("#choices-meaning")).contains("you make it");
        click("#open-choices-ruthlessly");
        assertThat(text("#difficulty-meaning")).contains("1 game in 10");
        click("#difficulty-scandal");
        click("#start-game");

        assertThat(position().options()).isEqualTo(Difficulty.SCANDAL.options());
    }

    @Test
    void newGameSaysWhatEachLevelIsLike() {
        open(1280, 720, FrozenPack.screens());
        click("#computer");
        click("#player-first-beginner");
        assertThat(text("#player-meaning-first")).contains("first game");
        click("#player-first-expert");
        assertThat(text("#player-meaning-first")).contains("Settings");
        snapshot("levels");
    }

    @Test
    void aloneNobodyIsAskedAboutAReactionThatTheyDoNotHold() {
        layOut(1280, 720, Options.SOLO, Lineup.ANONYMOUS, """
                {'turn':'nixon','hands':{'nixon':['liddy','haldeman'],'editor':['editor-dean']}}""");
        click("#card-liddy");
        click("#lane-momentum");
        assertThat(ask(() -> match().history()))
                .anyMatch(played -> played.before().prompt().kind() == Prompt.Kind.REACT);
        assertThat(position().prompt().kind()).isEqualTo(Prompt.Kind.TURN);
    }

    @Test
    void theSystemsReactionCardsSayWhatTheyDoInTheSolitaire() {
        open(1280, 720, FrozenPack.screens());
        Card bradlee = FrozenPack.PACK.cards().get(FrozenPack.PACK.card("bradlee"));
        fx(() -> new CardSheets(desk, FrozenPack.PACK, true).closeUp(bradlee));
        assertThat(text("#close-up-sheet"))
                .contains("Nixon discards a conspirator")
                .doesNotContain("Cancel it");
    }

    @Test
    void nixonsCardsSayWhatTheyDoToASystemWithNoHand() {
        layOut(1366, 768, Options.SOLO, Lineup.ANONYMOUS, """
                {'turn':'nixon','hands':{'nixon':['colson','cancer','hunt','liddy','gambit'],'editor':['editor-dean']}}""");
        snapshot("solitaire-hand");
        assertThat(node("#card-colson").getAccessibleText())
                .contains("An unplayed card of hers becomes played")
                .doesNotContain("discards");
    }

    @Test
    void aSolitaireGameIsPlayedToItsEndWithNoCurtain() {
        deal(960, 540, Options.solitaire(true, true, false), 4);
        Random random = new Random(2);
        while (position().ending() == null) {
            for (int card : position().hand(Side.EDITOR).list()) {
                assertThat(has("#card-" + id(card)))
                        .as("the mini-deck is hidden")
                        .isFalse();
            }
            playByMouse(sensibleMove(random));
        }
        assertThat(curtains).isZero();
        assertThat(clipped()).isEmpty();
    }

    @Test
    void nixonIsAskedWhatTheProcedureLeavesOpen() {
        layOut(1920, 1080, Options.SOLO, Lineup.ANONYMOUS, TWO_BLUES);
        click("#card-liddy");
        click("#lane-initiative");
        assertThat(text("#prompt"))
                .isEqualTo("Nixon, for the system: pick the evidence that Carl Bernstein pulls 2 spaces.");
        assertThat(text("#remark")).contains("She pulls evidence of the card’s colour");
        assertThat(ask(() -> node("#card-smoking-gun").getRotate())).isEqualTo(90);
        assertThat(ask(() -> node("#card-bernstein").getRotate())).isZero();
        snapshot("solo-1920");
    }

    @Test
    void openChoicesCanBeHandedOverAndUndoGoesBackPastThem() {
        layOut(1280, 720, Options.SOLO.choosing(Options.OpenChoices.HARSHLY), Lineup.ANONYMOUS, TWO_BLUES);
        click("#card-liddy");
        click("#lane-initiative");
        waitUntil(() -> match().position().prompt().kind() == Prompt.Kind.TURN);
        assertThat(position().handSize(Side.NIXON)).isEqualTo(1);
        click("#undo");
        click("#confirm-yes");
        assertThat(match().history()).isEmpty();
    }

    @Test
    void besideTheBoxThePlayerEntersWhatCameUp() {
        open(1280, 720, FrozenPack.screens());
        click("#solo");
        click("#beside-the-box");
        click("#start-game");
        click("#enter-draw");
        snapshot("beside-the-box");
        for (String drawn : List.of("liddy", "hunt", "colson", "gambit", "blue", "blue", "green", "editor-dean")) {
            click(ask(() -> scene().getRoot().lookupAll(".button").stream()
                    .filter(button -> ("draw-" + drawn).equals(button.getId()))
                    .findFirst()
                    .orElseThrow()));
        }
        assertThat(position().cardArea()).containsExactly(position().pack().card("editor-dean"));
        assertThat(has("#card-gambit")).isTrue();
    }

    @Test
    void theComputerAnswersAndAHintPointsAtALegalMove() {
        layOut(
                1280,
                720,
                Options.STANDARD,
                AGAINST_NIXON,
                "{'hands':{'nixon':['liddy','hunt'],'editor':['bernstein','woodward']}}");
        assertThat(has("#curtain")).isFalse();
        click("#hint");
        waitUntil(() -> desk.session().advice().get() != null);
        assertThat(match().moves()).contains((Move) session().advice().get().move());
        assertThat(text("#remark")).contains("%");
        snapshot("hint");
        click("#put-back");
        click("#card-bernstein");
        click("#lane-momentum");
        waitUntil(() -> match().position().handSize(Side.NIXON) < 2 && match().actor() == Actor.SECOND);
        for (int card : position().hand(Side.NIXON).list()) {
            assertThat(sceneText()).doesNotContain("card-" + id(card));
        }
    }

    @Test
    void theReviewOpensAMistakeInTheReplayToPlayOnFrom() {
        layOut(1280, 720, Options.STANDARD, ANN_AND_BEN, """
                {'round':6,'momentum':1,'momentumWon':{'nixon':4,'editor':0},'hands':{'nixon':['liddy'],'editor':['missing-tape']},
                 'track':[{'slot':'t1','token':'green','at':-2,'faceUp':true}],'informants':{'sloan':'up','martha':'up'},
                 'board':{'a2':{'token':'blue','faceUp':true},'c4':{'token':'blue','faceUp':true},'c5':{'token':'blue','faceUp':true}}}""");
        for (String move : List.of("value missing-tape initiative", "value liddy momentum")) {
            playByMouse(match().game().parse(position(), move));
        }
        click("#end-review");
        waitUntil(() -> scene().lookup("#moment-1") != null);
        assertThat(text("#moment-1")).contains("Round 6, Editor", "on initiative");
        assertThat(clipped()).isEmpty();
        assertThat(ask(() -> ((LineChart<?, ?>) scene().lookup("#chances"))
                        .getYAxis().getChildrenUnmodifiable().stream()
                                .filter(node -> node instanceof Text && node.isVisible())
                                .map(node -> ((Text) node).getText())
                                .toList()))
                .containsExactlyInAnyOrder("Editor", "Even", "Nixon");
        snapshot("review");
        click("#moment-1");
        assertThat(session().mode()).isEqualTo(Mode.REPLAY);
        assertThat(text("#remark")).contains("The Missing Tape");
        snapshot("moment");
        click("#back-to-review");
        click("#moment-1");
        click("#play-on");
        assertThat(session().mode()).isEqualTo(Mode.PLAY);
        assertThat(position().handSize(Side.EDITOR)).isEqualTo(1);
    }
}

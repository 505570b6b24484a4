package hotseat.app;

import static org.assertj.core.api.Assertions.assertThat;

import hotseat.core.Budget;
import hotseat.core.Level;
import hotseat.core.Strategist;
import hotseat.core.Witnessed;
import hotseat.shell.ManualScheduler;
import hotseat.store.Library;
import hotseat.store.Lineup;
import hotseat.store.Settings;
import hotseat.table.Access;
import hotseat.table.Autosaver;
import hotseat.table.Catalogue;
import hotseat.table.Computer;
import hotseat.table.ComputerSeat;
import hotseat.table.Edition;
import hotseat.table.GameBox;
import hotseat.table.Opening;
import hotseat.table.Pace;
import hotseat.table.Room;
import hotseat.watergate.FrozenPack;
import hotseat.watergate.WatergateBox;
import hotseat.watergate.rules.Event;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Options;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.View;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** At a table and over the protocol, the computer is told of the round's moves, and only as its own seat saw them. */
class WhatTheComputerSeesTest {
    private final List<Witnessed<View, Move>> told = new ArrayList<>();
    private final Edition<?, Move, View, Event> edition =
            spied(WatergateBox.edition(FrozenPack.PACK, Options.STANDARD));

    private <P> Edition<P, Move, View, Event> spied(Edition<P, Move, View, Event> real) {
        Strategist<View, Move> spy = new Strategist<>() {
            @Override
            public Move choose(View view, List<Move> moves, Level level, Budget budget) {
                return moves.get(0);
            }

            @Override
            public Move choose(
                    View view, List<Move> moves, List<Witnessed<View, Move>> round, Level level, Budget budget) {
                told.addAll(round);
                return moves.get(0);
            }
        };
        return new Edition<>(
                real.format(),
                real.narrator(),
                Computer.plain(spy, real.narrator(), Pace.byTheMove()),
                real.book(),
                real.arena(),
                real.presenter());
    }

    private void assertNixonSawOnly(String move) {
        assertThat(told).singleElement().satisfies(seen -> {
            assertThat(edition.game().spell(seen.move())).isEqualTo(move);
            assertThat(seen.view().hand(Side.NIXON).size()).isEqualTo(4);
            assertThat(seen.view().sees(Side.EDITOR)).isFalse();
        });
    }

    @Test
    void overTheProtocol() {
        Client client = new Client(
                new Catalogue(List.of(new GameBox<>(List.of(edition.id()), (id, pack, options) -> edition))));
        String move = client.ok("{'cmd':'new','seed':1}").get("moves").get(0).asText();
        client.play(move);

        client.ok("{'cmd':'suggest'}");

        assertNixonSawOnly(move);
    }

    @Test
    void atATable(@TempDir Path folder) {
        Lineup lineup = new Lineup("", new Lineup.Player("", Level.EXPERT), Lineup.Player.person(""), false);
        Room<?, Move, View, Event> room = Room.forPeople(
                Opening.deal(edition, lineup, 1L),
                () -> false,
                new Autosaver(new Library(folder).fresh(), warning -> {}, warning -> {}));
        ManualScheduler clock = new ManualScheduler();
        ComputerSeat<Move> computer = new ComputerSeat<>(room, clock, () -> Settings.DEFAULT);
        Access<Move, View, Event> editor =
                room.access(Access.Role.PLAYER, Side.EDITOR.seat().viewer());
        room.proceed();
        String move = edition.game().spell(editor.sight().moves().get(0));

        editor.play(editor.revision(), move);
        computer.tableIsStill();
        clock.runAll();

        assertNixonSawOnly(move);
    }
}

package hotseat.watergate.bot;

import hotseat.watergate.rules.Board;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Step;
import hotseat.watergate.rules.Track;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One step of an action, as far as a quick guess at its worth needs it.
 *
 * @param markers the lanes of initiative and momentum that it may take; 0 if it takes evidence
 * @param amount steps, a place, or for a picture the informant
 * @param tokens how many tokens it takes
 */
record Effect(
        Kind kind, int markers, Step.Face face, @Nullable Colour colour, int amount, int tokens) {
    enum Kind {
        MOVE_MARKER,
        PUT_MARKER,
        MOVE_EVIDENCE,
        PUT_EVIDENCE,
        RETURN_EVIDENCE,
        DRAW_EVIDENCE,
        PICTURE,
        FREE_SPACE,
        RETURN_PICTURE,
        EXTRA_CARD,
        DISCARD,
        END_PHASE,
        SACRIFICE,
        BAR_EVENTS,
        REPEAT,
        ANSWER,
        OTHER
    }

    static final int KINDS = Kind.values().length;

    private static final Map<Class<?>, Kind> PLAIN_KINDS = Map.ofEntries(
            Map.entry(Step.Unpin.class, Kind.FREE_SPACE),
            Map.entry(Step.FlipPinned.class, Kind.FREE_SPACE),
            Map.entry(Step.ReturnPicture.class, Kind.RETURN_PICTURE),
            Map.entry(Step.DrawAndPlay.class, Kind.EXTRA_CARD),
            Map.entry(Step.OpponentDiscards.class, Kind.DISCARD),
            Map.entry(Step.EndCardPhase.class, Kind.END_PHASE),
            Map.entry(Step.Sacrifice.class, Kind.SACRIFICE),
            Map.entry(Step.BarEvents.class, Kind.BAR_EVENTS),
            Map.entry(Step.RepeatRemoved.class, Kind.REPEAT),
            Map.entry(Step.Cancel.class, Kind.ANSWER));

    static Effect of(Board board, Step step) {
        if (step instanceof Step.MoveMarker move) {
            return onMarker(Kind.MOVE_MARKER, move.marker(), move.steps());
        }
        if (step instanceof Step.PutMarker put) {
            return onMarker(Kind.PUT_MARKER, put.marker(), put.place());
        }
        if (step instanceof Step.MoveEvidence move) {
            return new Effect(Kind.MOVE_EVIDENCE, 0, move.face(), move.colour(), move.steps(), move.tokens());
        }
        if (step instanceof Step.SplitSteps split) {
            return new Effect(Kind.MOVE_EVIDENCE, 0, split.face(), split.colour(), (split.steps() + 1) / 2, 2);
        }
        if (step instanceof Step.MoveAllEvidence move) {
            return new Effect(Kind.MOVE_EVIDENCE, 0, move.face(), move.colour(), move.steps(), Lane.SLOTS);
        }
        if (step instanceof Step.PutEvidence put) {
            return new Effect(Kind.PUT_EVIDENCE, 0, put.face(), put.colour(), put.place(), 1);
        }
        if (step instanceof Step.PutAllEvidence put) {
            return new Effect(Kind.PUT_EVIDENCE, 0, put.face(), put.colour(), put.place(), Lane.SLOTS);
        }
        if (step instanceof Step.PinFromTrack pin) {
            return new Effect(Kind.PUT_EVIDENCE, 0, pin.face(), pin.colour(), Track.END, 1);
        }
        if (step instanceof Step.ReturnEvidence back) {
            return new Effect(Kind.RETURN_EVIDENCE, 0, back.face(), back.colour(), 0, back.tokens());
        }
        if (step instanceof Step.DrawToTrack draw) {
            return plain(Kind.DRAW_EVIDENCE, draw.place());
        }
        if (step instanceof Step.DrawAndPin) {
            return plain(Kind.DRAW_EVIDENCE, Track.END);
        }
        if (step instanceof Step.PinPicture pin) {
            return plain(Kind.PICTURE, board.informant(pin.informant()));
        }
        return plain(PLAIN_KINDS.getOrDefault(step.getClass(), Kind.OTHER), 0);
    }

    /** The lanes that it may take now. */
    int lanes(Track track) {
        return markers != 0 ? markers & track.present() : track.matching(face, colour);
    }

    /** Roughly how many steps on the track it is worth, in no position in particular. */
    int nominalSteps() {
        return switch (kind) {
            case MOVE_MARKER, MOVE_EVIDENCE -> amount * Math.min(tokens, 3);
            case PUT_MARKER, PUT_EVIDENCE, DRAW_EVIDENCE -> Math.max(2, amount + 1);
            case PICTURE, OTHER -> 0;
            default -> 3;
        };
    }

    static int nominalSteps(List<Effect> effects) {
        return effects.stream().mapToInt(Effect::nominalSteps).sum();
    }

    boolean gainsAtOnce() {
        return amount >= Track.END
                && (kind == Kind.PUT_MARKER || kind == Kind.PUT_EVIDENCE || kind == Kind.DRAW_EVIDENCE);
    }

    private static Effect onMarker(Kind kind, Step.Marker marker, int amount) {
        int lanes = (marker == Step.Marker.MOMENTUM ? 0 : Lane.INITIATIVE.bit())
                | (marker == Step.Marker.INITIATIVE ? 0 : Lane.MOMENTUM.bit());
        return new Effect(kind, lanes, Step.Face.ANY, null, amount, 1);
    }

    private static Effect plain(Kind kind, int amount) {
        return new Effect(kind, 0, Step.Face.ANY, null, amount, 0);
    }
}

package tessera.lab.learn;

import tessera.engine.line.board.GameBoard;
import tessera.engine.line.eval.WinChance;
import tessera.engine.line.search.Scores;
import tessera.rules.Board;
import tessera.rules.Captures;
import tessera.rules.LineRules;
import tessera.rules.Position;
import tessera.rules.Side;
import tessera.rules.Turn;

/**
 * A game that the engine played against itself. The arrays have one entry for each stone, and are not to be changed.
 *
 * @param headStart captures that the sides were given, so that every count is seen often
 * @param moves the cells played
 * @param choices the search's choice, which is not the move where the game explored; none in the opening
 * @param scores the search's score for the first player
 * @param winner a side, or {@link GameBoard#DRAWN}
 */
record PlayedGame(Captures headStart, short[] moves, short[] choices, short[] scores, int winner) {
    /** How much of a position's target comes from what followed it, and how little from its own search. */
    private static final float HINDSIGHT = 0.6f;

    static Position start(LineRules rules, Captures headStart) {
        return rules.arrange(Board.empty(rules.size()), Turn.of(Side.FIRST), headStart);
    }

    /** The result for the first player, from 0 to 1. */
    float result() {
        return winner == GameBoard.DRAWN ? 0.5f : 1 - winner;
    }

    /** For each position, the win chance of the first player that the network should learn. */
    float[] targets() {
        float[] targets = new float[moves.length];
        float later = result();
        for (int i = moves.length - 1; i >= 0; i--) {
            float own = Scores.isDecided(scores[i]) ? (scores[i] > 0 ? 1 : 0) : (float) WinChance.of(scores[i], 1);
            // What follows an exploring move says nothing of the position before it.
            boolean followed = moves[i] == choices[i] && !Scores.isDecided(scores[i]);
            later = followed ? own + HINDSIGHT * (later - own) : own;
            targets[i] = later;
        }
        return targets;
    }
}

"""What the board shows of the solver's knowledge, given what the user is pointing at."""

from contextlib import suppress
from dataclasses import replace

from perfectplay import IllegalMoveError, Value
from perfectplay.game import Move
from perfectplay.narration import better_move, prospect
from perfectplay_desktop.drawing.frame import Board
from perfectplay_desktop.drawing.marks import Arrow, Marks
from perfectplay_desktop.session.controller import Controller


def moves_by_piece(
    controller: Controller, board: Board, picked: int | None, pieces: list[int]
) -> dict[int, Move]:
    """The move that a click on each of these pieces would complete."""
    moves, earlier = {}, [] if picked is None else [picked]
    for piece in pieces if controller.may_move else ():
        with suppress(IllegalMoveError):
            if move := board.move_from(controller.study.position, [*earlier, piece]):
                moves[piece] = move
    return moves


def annotated(
    controller: Controller, board: Board, hand: Marks, pieces: list[int], previewed: Move | None
) -> tuple[Marks, str]:
    """The user's own marks with values and arrows added, and a sentence that goes with them."""
    if not controller.playback.at_rest or controller.playback.time != controller.study.cursor:
        return hand, ""
    moves = moves_by_piece(controller, board, hand.picked, pieces)
    move = previewed or (None if hand.pointed is None else moves.get(hand.pointed))
    sentence = ""
    if move and (value := _value_of(controller, move)):
        sentence = prospect(controller.study.position, move, value)
    if hand.picked is not None:
        targets = {piece: _value_of(controller, each) for piece, each in moves.items()}
        return replace(hand, targets=targets), sentence
    if move:
        return _showing(controller, board, hand, move), sentence
    if hint := controller.hinted_move:
        return _showing(controller, board, hand, hint), ""
    return _at_a_mistake(controller, board, hand)


def _value_of(controller: Controller, move: Move) -> Value | None:
    return controller.study.value_of(move) if controller.shows_values else None


def _showing(controller: Controller, board: Board, hand: Marks, move: Move) -> Marks:
    value, target = (
        _value_of(controller, move),
        board.pieces_of(controller.study.position, move)[-1],
    )
    arrow = Arrow(move, value.outcome if value else None)
    return replace(hand, arrows=(arrow,), targets={target: value}, pointed=target)


def _at_a_mistake(controller: Controller, board: Board, hand: Marks) -> tuple[Marks, str]:
    """The better move is an arrow just before the mistake, and just after it."""
    line, ply = controller.study.line, controller.study.cursor
    if line is None or controller.keeps_secrets:
        return hand, ""
    if (mistake := line.departure_at(ply)) and mistake.is_mistake:
        moves = {mistake.move: mistake.value, mistake.best_move: mistake.best}
        arrows = tuple(Arrow(move, value.outcome) for move, value in moves.items())
        targets = {board.pieces_of(mistake.position, move)[-1]: moves[move] for move in moves}
        return replace(hand, arrows=arrows, targets=targets), better_move(mistake, is_made=False)
    if (mistake := line.departure_at(ply - 1)) and mistake.is_mistake:
        arrow = Arrow(mistake.best_move, mistake.best.outcome, mistake.position)
        return replace(hand, arrows=(arrow,)), better_move(mistake, is_made=True)
    return hand, ""

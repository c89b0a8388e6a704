from skerry.core.native.state import Moves


def test_a_list_of_moves_grows_however_it_is_filled():
    moves = Moves()
    for move in range(200):
        moves.add(move)
    moves.add_again(0, 200, 200)
    moves.room_for(1000)[moves.count + 999] = -1
    moves.add_outcome(400, 7)
    assert moves.listed() == list(range(401))
    assert moves.weights[400] == 7

"""Arrays for the engine: librt's packed `vec` when compiled (see vec.pyi), and lists when not.

Interpreted code may index a state's arrays, but must leave making them to compiled code.
"""

vec = list


def append(items, item):
    items.append(item)
    return items

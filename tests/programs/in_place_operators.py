class Shelf:
    def __getitem__(self, index):
        return index


class Table(dict):
    pass


for thing in [Shelf(), Table()]:
    try:
        thing *= 2
    except TypeError as error:
        print(error)
    try:
        thing += [1]
    except TypeError as error:
        print(error)

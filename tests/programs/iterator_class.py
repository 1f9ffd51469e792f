class Countdown:
    def __init__(self, start):
        self.left = start

    def __iter__(self):
        return self

    def __next__(self):
        if self.left == 0:
            raise StopIteration
        self.left -= 1
        return self.left + 1


for n in Countdown(3):
    print(n)
letters = iter("abcd")
for letter in letters:
    print(letter, next(letters))
print(list(Countdown(2)), 1 in Countdown(2))

# The errors beginners meet most. `type`, `message` and `line` are CPython 3.14's.
# Playtrace's explanation must contain every fragment in `explains`.

# Names

- name: misspelt-name
  source: |
    score = 3
    print(scroe)
  type: NameError
  message: "name 'scroe' is not defined"
  line: 2
  explains: ["`scroe`", "`score`"]

- name: capital-print
  source: |
    Print("hi")
  type: NameError
  message: "name 'Print' is not defined"
  line: 1
  explains: ["`Print`", "`print`"]

- name: lower-case-true
  source: |
    done = true
  type: NameError
  message: "name 'true' is not defined"
  line: 1
  explains: ["`true`", "`True`"]

- name: text-without-quotes
  source: |
    print(hello)
  type: NameError
  message: "name 'hello' is not defined"
  line: 1
  explains: ["`hello`", "quotes"]

- name: missing-import
  source: |
    print(random.randint(1, 6))
  type: NameError
  message: "name 'random' is not defined"
  line: 1
  explains: ["`import random`"]

- name: missing-from-import
  source: |
    import math
    print(sqrt(4))
  type: NameError
  message: "name 'sqrt' is not defined"
  line: 2
  explains: ["math.sqrt"]

- name: call-before-def
  source: |
    greet()
    def greet():
        print("hi")
  type: NameError
  message: "name 'greet' is not defined"
  line: 1
  explains: ["`greet`", "line 2"]

- name: local-used-outside
  source: |
    def start():
        lives = 3
    start()
    print(lives)
  type: NameError
  message: "name 'lives' is not defined"
  line: 4
  explains: ["`lives`", "function"]

- name: forgotten-self-dot
  source: |
    class Dog:
        def __init__(self):
            self.name = "Rex"
        def bark(self):
            print(name)
    Dog().bark()
  type: NameError
  message: "name 'name' is not defined"
  line: 5
  explains: ["`self.name`"]

- name: missing-global
  source: |
    score = 0
    def win():
        score += 1
    win()
  type: UnboundLocalError
  message: "cannot access local variable 'score' where it is not associated with a value"
  line: 3
  explains: ["`global score`"]

# Indices and keys

- name: list-index
  source: |
    row = ["X", "O", "X"]
    print(row[3])
  type: IndexError
  message: "list index out of range"
  line: 2
  explains: ["`row` has 3 items", "0 to 2", "asked for 3"]

- name: grid-index
  source: |
    board = [[1, 2], [3, 4], [5, 6]]
    i, j = 1, 2
    print(board[i][j])
  type: IndexError
  message: "list index out of range"
  line: 3
  explains: ["`board[i]` has 2 items", "asked for 2"]

- name: string-index
  source: |
    word = "cat"
    print(word[5])
  type: IndexError
  message: "string index out of range"
  line: 2
  explains: ["`word` has 3 characters", "asked for 5"]

- name: list-assignment-index
  source: |
    row = [1, 2]
    row[2] = 3
  type: IndexError
  message: "list assignment index out of range"
  line: 2
  explains: ["`row` has 2 items", "`append`"]

- name: item-copied-past-the-end
  source: |
    row = [1, 2, 3]
    j = 2
    row[j + 1] = row[j]
  type: IndexError
  message: "list assignment index out of range"
  line: 3
  explains: ["`row` has 3 items", "asked for 3"]

- name: second-target-past-the-end
  source: |
    def move(row, order):
        row[0], row[order[1]] = (
            row[1],
            row[0],
        )
    move([1, 2, 3], [0, 7])
  type: IndexError
  message: "list assignment index out of range"
  line: 2
  explains: ["`row` has 3 items", "asked for 7"]

- name: pop-empty
  source: |
    stack = []
    stack.pop()
  type: IndexError
  message: "pop from empty list"
  line: 2
  explains: ["`stack`", "empty"]

- name: missing-key
  source: |
    ages = {"Ola": 14, "Jan": 15}
    print(ages["ola"])
  type: KeyError
  message: "'ola'"
  line: 2
  explains: ["`ages`", "'ola'", "'Ola'"]

- name: text-as-index
  source: |
    row = [1, 2]
    choice = "1"
    print(row[choice])
  type: TypeError
  message: "list indices must be integers or slices, not str"
  line: 3
  explains: ["`choice`", "'1'", "whole number"]

- name: float-as-index
  source: |
    row = [1, 2, 3, 4]
    print(row[len(row) / 2])
  type: TypeError
  message: "list indices must be integers or slices, not float"
  line: 2
  explains: ["2.0", "`//`"]

# Types

- name: text-plus-number
  source: |
    age = 14
    print("Age: " + age)
  type: TypeError
  message: "can only concatenate str (not \"int\") to str"
  line: 2
  explains: ["`age`", "14", "str("]

- name: text-minus-number
  source: |
    year = "2010"
    print(2025 - year)
  type: TypeError
  message: "unsupported operand type(s) for -: 'int' and 'str'"
  line: 2
  explains: ["`year`", "'2010'", "int("]

- name: compare-text-number
  source: |
    guess = "5"
    if guess < 10:
        print("low")
  type: TypeError
  message: "'<' not supported between instances of 'str' and 'int'"
  line: 2
  explains: ["`guess`", "'5'", "int("]

- name: list-plus-number
  source: |
    row = [1]
    row = row + 2
  type: TypeError
  message: "can only concatenate list (not \"int\") to list"
  line: 2
  explains: ["`row`", "append"]

- name: missing-return
  source: |
    def double(n):
        print(n * 2)
    total = double(2) + 1
  type: TypeError
  message: "unsupported operand type(s) for +: 'NoneType' and 'int'"
  line: 3
  explains: ["`double(2)`", "`None`", "`return`"]

- name: sort-returns-none
  source: |
    row = [2, 1]
    row = row.sort()
    print(row[0])
  type: TypeError
  message: "'NoneType' object is not subscriptable"
  line: 3
  explains: ["`row` is `None`", "`sort`"]

- name: change-a-string
  source: |
    word = "cat"
    word[0] = "b"
  type: TypeError
  message: "'str' object does not support item assignment"
  line: 2
  explains: ["`word`", "cannot be changed"]

- name: call-a-list
  source: |
    row = [1, 2]
    print(row(0))
  type: TypeError
  message: "'list' object is not callable"
  line: 2
  explains: ["`row` is a list", "square brackets"]

- name: shadowed-builtin
  source: |
    sum = 0
    print(sum([1, 2]))
  type: TypeError
  message: "'int' object is not callable"
  line: 2
  explains: ["`sum`", "not a function"]

- name: loop-over-number
  source: |
    count = 5
    for i in count:
        print(i)
  type: TypeError
  message: "'int' object is not iterable"
  line: 2
  explains: ["`count`", "5", "range("]

- name: join-numbers
  source: |
    row = [1, 2]
    print(", ".join(row))
  type: TypeError
  message: "sequence item 0: expected str instance, int found"
  line: 2
  explains: ["`row`", "str"]

# Calls

- name: too-few-arguments
  source: |
    def area(width, height):
        return width * height
    area(3)
  type: TypeError
  message: "area() missing 1 required positional argument: 'height'"
  line: 3
  explains: ["`area`", "`height`"]

- name: too-many-arguments
  source: |
    def greet(name):
        print(name)
    greet("Ola", "Jan")
  type: TypeError
  message: "greet() takes 1 positional argument but 2 were given"
  line: 3
  explains: ["`greet`", "1 argument", "given 2"]

- name: method-without-self
  source: |
    class Dog:
        def bark():
            print("Woof")
    Dog().bark()
  type: TypeError
  message: "Dog.bark() takes 0 positional arguments but 1 was given"
  line: 4
  explains: ["bark", "`self`"]

- name: misspelt-init
  source: |
    class Dog:
        def _init_(self, name):
            self.name = name
    Dog("Rex")
  type: TypeError
  message: "Dog() takes no arguments"
  line: 4
  explains: ["`Dog`", "`__init__`"]

- name: endless-recursion
  source: |
    def down(n):
        return down(n - 1)
    down(3)
  type: RecursionError
  message: "maximum recursion depth exceeded"
  line: 2
  explains: ["`down`", "stops"]

# Values

- name: int-of-word
  source: |
    answer = "five"
    print(int(answer))
  type: ValueError
  message: "invalid literal for int() with base 10: 'five'"
  line: 2
  explains: ["'five'", "digits"]

- name: int-of-decimal
  source: |
    answer = "2.5"
    print(int(answer))
  type: ValueError
  message: "invalid literal for int() with base 10: '2.5'"
  line: 2
  explains: ["'2.5'", "`float`"]

- name: unpack-too-few
  source: |
    row, column = "1".split()
  type: ValueError
  message: "not enough values to unpack (expected 2, got 1)"
  line: 1
  explains: ["['1']", "fewer values"]

- name: unpack-too-few-beside-a-star
  source: |
    row, column, *rest = "1".split()
  type: ValueError
  message: "not enough values to unpack (expected at least 2, got 1)"
  line: 1
  explains: ["There are 2 names"]

- name: remove-absent
  source: |
    hand = [1, 2]
    hand.remove(7)
  type: ValueError
  message: "list.remove(x): x not in list"
  line: 2
  explains: ["`hand`", "7"]

- name: divide-by-zero
  source: |
    scores = []
    print(sum(scores) / len(scores))
  type: ZeroDivisionError
  message: "division by zero"
  line: 2
  explains: ["`len(scores)` is `0`"]

- name: dict-changed-in-loop
  source: |
    stock = {"a": 0, "b": 1}
    for key in stock:
        del stock[key]
  type: RuntimeError
  message: "dictionary changed size during iteration"
  line: 2
  explains: ["copy"]

- name: missing-file
  source: |
    open("scores.txt")
  type: FileNotFoundError
  message: "[Errno 2] No such file or directory: 'scores.txt'"
  line: 1
  explains: ["`scores.txt`", "folder"]

# Attributes

- name: list-push
  source: |
    row = []
    row.push(1)
  type: AttributeError
  message: "'list' object has no attribute 'push'"
  line: 2
  explains: ["`row` is a list", "`append`"]

- name: misspelt-attribute
  source: |
    class Orc:
        def __init__(self):
            self.health = 5
    orc = Orc()
    print(orc.helth)
  type: AttributeError
  message: "'Orc' object has no attribute 'helth'"
  line: 5
  explains: ["`helth`", "`health`"]

# Syntax

- name: missing-colon-if
  source: |
    x = 1
    if x == 1
        print(x)
  type: SyntaxError
  message: "expected ':'"
  line: 2
  explains: ["colon"]

- name: assign-in-condition
  source: |
    x = 1
    if x = 1:
        print(x)
  type: SyntaxError
  message: "invalid syntax. Maybe you meant '==' or ':=' instead of '='?"
  line: 2
  explains: ["`==`"]

- name: else-if
  source: |
    x = 1
    if x > 1:
        pass
    else if x < 1:
        pass
  type: SyntaxError
  message: "expected ':'"
  line: 4
  explains: ["`elif`"]

- name: unclosed-bracket
  source: |
    print((1 + 2)
    print("done")
  type: SyntaxError
  message: "'(' was never closed"
  line: 1
  explains: ["never closed"]

- name: extra-bracket
  source: |
    print(1 + 2))
  type: SyntaxError
  message: "unmatched ')'"
  line: 1
  explains: ["never opened"]

- name: unclosed-string
  source: |
    print("hello)
  type: SyntaxError
  message: "unterminated string literal (detected at line 1)"
  line: 1
  explains: ["quote"]

- name: apostrophe
  source: |
    print('it's late')
  type: SyntaxError
  message: "unterminated string literal (detected at line 1)"
  line: 1
  explains: ["quote"]

- name: print-without-brackets
  source: |
    print "hello"
  type: SyntaxError
  message: "Missing parentheses in call to 'print'. Did you mean print(...)?"
  line: 1
  explains: ["`print`", "brackets"]

- name: missing-comma
  source: |
    row = [1, 2 3]
  type: SyntaxError
  message: "invalid syntax. Perhaps you forgot a comma?"
  line: 1
  explains: ["comma"]

- name: curly-quotes
  source: |
    print(“hello”)
  type: SyntaxError
  message: "invalid character '“' (U+201C)"
  line: 1
  explains: ["curly quote", "U+201C"]

- name: missing-indent
  source: |
    for i in range(3):
    print(i)
  type: IndentationError
  message: "expected an indented block after 'for' statement on line 1"
  line: 2
  explains: ["indented"]

- name: unexpected-indent
  source: |
    x = 1
        print(x)
  type: IndentationError
  message: "unexpected indent"
  line: 2
  explains: ["indented"]

- name: uneven-indent
  source: |
    if True:
        x = 1
      print(x)
  type: IndentationError
  message: "unindent does not match any outer indentation level"
  line: 3
  explains: ["line up"]

- name: tabs-and-spaces
  source: "if True:\n        x = 1\n\tprint(x)\n"
  type: TabError
  message: "inconsistent use of tabs and spaces in indentation"
  line: 3
  explains: ["tab", "spaces"]

- name: return-outside-function
  source: |
    x = 1
    return x
  type: SyntaxError
  message: "'return' outside function"
  line: 2
  explains: ["`return`", "inside a function"]

# Saved scores

- name: number-written-to-a-file
  source: |
    best = 12
    with open("best.txt", "w") as file:
        file.write(best)
  type: TypeError
  message: "write() argument must be str, not int"
  line: 3
  explains: ["`write`", "`str("]

- name: number-read-from-an-empty-file
  source: |
    open("best.txt", "w").close()
    best = int(open("best.txt").read())
  type: ValueError
  message: "invalid literal for int() with base 10: ''"
  line: 2
  explains: ["Is the file empty"]

- name: json-read-from-an-empty-file
  source: |
    import json
    open("save.json", "w").close()
    game = json.load(open("save.json"))
  type: JSONDecodeError
  message: "Expecting value: line 1 column 1 (char 0)"
  line: 3
  explains: ["Is it empty?"]

# Where a message has both $count and another number, $count chooses the plural and the other is written out, as 1,000.

## Commands

command-run = Run
command-replay = Replay with the same inputs
command-stop = Stop
command-step = Step forward
command-step-back = Step back
command-over = Step over calls
command-over-back = Step back over calls
command-out = Step out
command-out-back = Back to the caller
command-turn = Next turn of the loop
command-turn-back = Previous turn of the loop
command-output = Next output
command-output-back = Previous output
command-frame = Next frame
command-frame-back = Previous frame
command-end = Go to the end
command-start = Go to the start
command-to-stop = On to a breakpoint or condition
command-to-stop-back = Back to a breakpoint or condition
command-to-caret = On to the cursor's line
command-to-caret-back = Back to the cursor's line
command-to-bookmark = Next bookmark
command-to-bookmark-back = Previous bookmark
command-play = Play the steps, or pause
command-faster = Play faster
command-slower = Play slower
command-pause-or-resume = Pause, or resume from here with new input
command-breakpoint = Set or clear a breakpoint
command-condition = Stop when…
command-why = Why did this line run?
command-prompt = Python prompt
command-input = On to the next key, click or typed line
command-input-back = Back to the last key, click or typed line
command-bookmark = Bookmark this step…
command-check = Check my answer
command-reset = Reset to the original
command-versions = Earlier versions…
command-comment = Comment lines out or in
command-find = Find in this file
command-replace = Find and replace
command-go-to-line = Go to a line
command-definition = Go to the definition
command-complete = Complete this name
command-reference = Reference
command-end-input = End the program's input
command-new-project = New project…
command-open-project = Open a project…
command-share = Share as one file…
command-files = Show or hide the list of files
command-new-file = New file
command-add-file = Add a picture or other file…
command-course-picture = Add a picture from the course…
command-earlier-files = Overwritten and deleted files…
command-next-file = Next file
command-previous-file = Previous file
command-close-file = Close this file's tab
command-set-up = Fold or unfold the set-up
command-enlarge = Enlarge the pictures
command-present = Present
command-blank = Blank the screen while presenting
command-table = Trace table
command-next-exercise = Show the next exercise
command-ask = Ask the class
command-pin = Pin this program to compare
command-compare = Compare with the pinned or original program
command-difference = Go to the first difference
command-home = Home
command-contents = Contents
command-next-page = Next page
command-previous-page = Previous page
command-playground = Open the playground
command-palette = All commands
command-search = Search the course
command-glossary = Glossary
command-shortcuts = Keyboard shortcuts
command-open-file = Open a program, replay or course…
command-save = Save
command-save-as = Save the program as…
command-save-replay = Save a replay…
command-save-picture = Save the pictures as a PNG…
command-export-work = Export my work…
command-import-work = Import work…
command-open-course = Open a course’s folder…
command-built-in-course = Open the built-in course
command-hand-in = Hand in…
command-change-name = Change my name…
command-check-class = Check a class
command-check-folder = Check a class’s folder…
command-check-zip = Check a class’s zip file…
command-class-list = Choose a class list…
command-save-results = Save the class’s results…
command-make-exercise = Make an exercise of this program…
command-notes = Show or hide notes for the teacher
command-pack = Pack this course…
command-pack-test = Pack this course as a test…
command-licences = Licences
command-language = Language: { $language }
command-system-language = Language: the same as this computer
command-theme = Change the theme
command-reduced-motion = Turn animation off or on
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-zoom-reset = Normal size

## Buttons and labels

add = Add
back = Back
cancel = Cancel
check = Check
choose = Choose
close = Close
copy = Copy
cut = Cut
lesson = Lesson
menu = Menu
menu-view = View
menu-language = Language
menu-system-language = The same as this computer
menu-teaching = Teaching
more-stepping = More ways to step
open = Open
paste = Paste
pause = Pause
play = Play
playground = Playground
previous = Previous
program = Program
redo = Redo
remove = Remove { $what }
replace = Replace
resume = Resume
run = Run
save = Save
search = Search
select-all = Select all
step = Step
undo = Undo
page-of = page { $page } of { $pages }
speed = { $speed ->
    [one] Play at 1 step a second
   *[other] Play at { $speed } steps a second
}
faults = { $count ->
    [one] The course has a fault
   *[other] The course has { $count } faults
}
warnings = { $count ->
    [one] The course has a warning
   *[other] The course has { $count } warnings
}
files-programs = Programs, replays and courses

## Home and contents

home-start = Start learning
home-continue = Continue: { $page }
home-promise = Run real Python, then rewind it to see why anything happened.
home-tally = { $done } done · { $tried } tried · { $untouched } to go
home-start-test = Start the test
home-test = This is a test: you can run and step your code, but nothing is checked until you hand it in.
home-test-tally = { $answered } answered · { $untouched } to go
home-built-in = The built-in course
home-new-project = New project
home-open-project = Open a project
home-redo = Worth another go
home-redo-why = You needed help with these. Can you do them alone now?
status-done = done
status-tried = started
palette-search = A word or two, such as “stack pointer”
palette-command = Type a command
palette-nothing = Nothing matches.
shortcuts-help = Letters and arrows work when you are not typing. Escape leaves the editor or pauses a game.

## Code and console

tab-answer = My answer
tab-case = The case
tab-game = My game
tab-close = Close { $name }
tab-files = Files that this program uses
editor-name = Code of { $name }
editor-set-up = Set-up
editor-lines = { $count ->
    [one] 1 line
   *[other] { $count } lines
}
editor-other-file = Inside { $name }
editor-copy = This is a copy to step through
editor-to-answer = Edit in My answer
editor-breakpoint = Breakpoint on line { $line }
arrange-up = Move the line up
arrange-down = Move the line down
arrange-left = Indent the line less
arrange-right = Indent the line more
arrange-help = Drag lines into order, and right to indent.
arrange-line = { $line }, indented { $level }
console = Console
console-hint = type, then Enter
console-input = Input for the program
console-wrote = Wrote { $name }
console-wrote-unsaved = Wrote { $name } (in this run only)
console-kept = It is saved in your project's folder.
console-not-kept = It is not saved yet. Press Run, and what the program writes is saved in its folder.
console-never-kept = It exists only in this run. A project of your own keeps what it writes.
console-end = End of input (Ctrl+D)
console-copy-all = Copy all
complete-more = … and { $count } more
status-not-run = Press Run to try it, or Step to go line by line.
status-stale = Edited since this run.
status-replay = Replay
status-on-line = on line { $line }
status-on-line-of = on line { $line } of { $file }
status-mend = Mend it for me
status-turns = Turns
status-more-turns = Later turns were not recorded.
status-budget = Paused after { $steps } steps, the most that can be recorded. The marked loop is still going round. Does it ever end?
status-go-on = Go on without recording

## Help with writing

find = Find
find-close = Close this bar
find-next = Next match
find-previous = Previous match
find-case = Match capitals
find-case-short = Aa
find-word = Whole words only
find-word-short = Word
find-place = { $place } of { $count }
find-count = { $count ->
    [0] none
   *[other] { $count } found
}
find-replacement = Replace with
find-replace-all = Replace all
line-number = Line number
line-range = 1 to { $count }
complete-key = Tab
complete-value = In the last run it was `{ $value }`.
warning-line = Line { $line }
warning-next = Next warning
warning-more = +{ $count }
reference-hint = A name, or what you want to do
reference-run = Step through it
reference-copy = Copy the example
reference-prints = It prints
reference-for-library = For { $library }

## Projects

project-start-from = Start from
project-name = Name
project-place = In folder
project-create = Create
project-usual-name = My game
project-place-unsound = Give the folder's whole path.
project-no-program = { $path } has no Python program in it
project-vanished = This project's folder has been moved, renamed or deleted. Open it in its new place, and your unsaved changes come along.
project-unreadable = { $name } cannot be read, or is larger than 50 MB.
project-too-large = This folder holds too much to share: the most is 2,000 files, 60 MB and 5 folders deep. Give the project a folder of its own.
project-wrote-too-much = The program has written too much to keep: the most is 2,000 files, of 50 MB each and 200 MB in all. What it wrote after that is not saved.
replay-too-large = It would be larger than 100 MB, which is too large to open.
starter-empty = An empty program
starter-empty-summary = one file
starter-text = A guessing game
starter-text-summary = typed answers, and a record that lasts
starter-sketch = A clicking game
starter-sketch-summary = a canvas, a picture and the mouse
starter-turtle = A turtle drawing
starter-turtle-summary = lines, colours and a loop
starter-pgzero = A Pygame Zero game
starter-pgzero-summary = actors, the keyboard and a sound
starter-pygame = A pygame game
starter-pygame-summary = a game loop of your own
starter-game-summary = a copy of the course's game
starter-copy = This program
starter-copy-summary = a copy of what is open now
name-forbidden = A name cannot have { $character } in it.
name-unsound = A name cannot be empty, or begin or end with a dot or a space.
name-taken = { $name } already exists. Choose another name.
name-outside = { $name } is not inside the project's folder.
name-of-main = The main program must end in .py, and cannot be in a subfolder.
files-menu = Add files, and more
files-name = Name of the file
files-name-hint = enemy.py
files-rename = Rename
files-delete = Delete
files-make-main = Make this the program to run
files-deleted = Deleted { $name }.
files-shared = A shared project saves no scores or other files.
files-keep-copy = Make it mine
file-too-large = it is larger than 2 MB
file-unreadable = it is missing, cannot be read, or is larger than 50 MB
file-not-text = it is not text
file-not-shown = This file cannot be shown here: { $cause }.
file-not-picture = { $name } is not a PNG, GIF or JPEG picture, whatever its name says.
file-picture-use = { $width } × { $height } pixels. Load it once, and draw it in each frame:
earlier = Overwritten and deleted files
earlier-help = Bringing one back keeps the file that it replaces.
earlier-none = There are none. One is kept whenever you delete a file or your program overwrites it.
sprites = Pictures from the course
sprites-help = Click one to put it in your project. For a picture of your own, drop it on the window.

## Stepping

timeline = Timeline
timeline-help = Drag to rewind. Ticks mark output, triangles typed lines, squares keys, dots clicks, and crosses errors.
position = step { $step } of { $steps }
position-end = { $count ->
    [one] after 1 step
   *[other] after { $steps } steps
}
transport-live = Playing. Press Escape to pause, or drag the timeline to rewind.
transport-waiting = The program is waiting for you to type in the console.
transport-paused = Paused. Resume to play on, or drag the timeline to rewind.
transport-running = Running…
transport-unrecorded = Running without recording…
present-exercise = Exercise
present-next-exercise = Next exercise
present-no-exercise = Back to the program
ask-return = What is handed back?
ask-branch = Is the condition true or false?
ask-loop = Does the loop take a turn, and with what?
ask-output = What will be printed?
ask-value = What changes, and to what?
ask-next = What happens next?
ask-reveal = (Step to reveal)
bookmarks = Bookmarks
bookmark-note = A note for this step
bookmark-step = step { $step }
bookmark-elsewhere = from an earlier run
conditions = Stop when…
condition-help = Write `board[1][1] changes`, or any condition, such as `len(queue) > 3`. Running and playing then stop there.
condition-meddles = `{ $text }` changes the program when it is worked out, so it cannot be a condition.
condition-hint = A condition
compare-original = The original
compare-pinned = { $name } (pinned)
compare-answer = My answer
compare-solution = The model solution
compare-other-side = Step the other side
compare-searching = Looking for a difference…
compare-same = On these inputs, both do the same.
compare-printed = last printed: { $line }

## Pictures

pictures-none = Pictures of the program's data appear here when it runs.
pictures-show-as = Show { $name } as
pictures-part = the part in use
pictures-past = as it last was
pictures-enlarge = Enlarge { $name }
pictures-shrink = Show all pictures
pictures-more = More about { $name }
pictures-move = Drag to move { $name }
pictures-hide = Hide this picture
pictures-earlier = Move it forward
pictures-add = Add a picture
pictures-reset = Let Playtrace choose again
pictures-columns = Columns
pictures-help = Drag to look around. Hold Ctrl and scroll to zoom.
show-variables = Variables
show-bars = Bars
show-chain = Linked list
show-tree = Tree
show-heap = Heap
show-graph = Graph
show-towers = Towers
show-table = Trace table
show-plain = Plain value
show-list = List
show-tuple = Tuple
show-string = String
show-grid = Grid
show-dict = Dictionary
show-set = Set
show-object = Object
show-references = References
show-stack = Stack
show-ring = Circular queue
show-matrix = Matrix
show-lookup = Lookup table
show-tiles = Tile map
show-loop = Game loop
show-machine = State machine
show-number-line = Number line
show-calls = Call tree
view-no-value = No value yet.
view-empty = empty
view-first-nodes = Only the first { $count } nodes are drawn.
bars-range = Bars, working from slot { $first } to slot { $last }
chain-of = Linked list: { $nodes }
node-named = node { $name }
tree-node = node
tree-of = { $count ->
    [one] Tree of 1 node, { $root }
   *[other] Tree of { $count } nodes, with { $root } at the root
}
heap-of = Heap of { $count }, with { $top } on top
graph-of = Graph of { $nodes ->
    [one] 1 node
   *[other] { $nodes } nodes
} and { $edges ->
    [one] 1 edge
   *[other] { $edges } edges
}
graph-edge = edge from { $from } to { $to }
graph-current = current
graph-in = in { $name }
graph-with-arrows = Draw arrows
graph-without-arrows = Draw no arrows
grid-calls = the calls
grid-path = Path of { $name }, { $count } cells long
table-line = line
table-output = output
table-first-steps = The table stops after { $count } steps.
view-wrong-shape = This value is the wrong shape for the picture “{ $picture }”.
cell-read = (read)
cell-written = (written)
cell-member = member
cell-in-grid = row { $row }, column { $column }: { $value }
cell-in-row = index { $index }: { $value }
frame-global = Global
variable-picture = Show a picture of { $name }
ring-outside = { $name } is { $index }, and there is no such slot.
stack-top = top
stack-stale = stale
loop-running = Game loop, running { $phase }
loop-nothing = none of its phases
machine-path = State machine: { $states }
references-names = names
references-first = { $kind }, first { $shown } of { $all }
references-more = Only the first { $count } objects are drawn.
calls-none = No calls yet.
calls-program = program
calls-open = Open all
calls-fold = Fold
calls-pruned = { $count } pruned
calls-help = Click to fold or open. Double-click to go there.
history-of = History of { $name }
history-none = It never changes.
history-forgotten = from before frame { $frame }, too long ago to show
history-at-step = line { $line }, step { $step }
history-in-frame = line { $line }, frame { $frame }
sketch-canvas = The sketch's canvas at frame { $frame }
sketch-live = Playing
sketch-paused = Frame { $frame }
sketch-bearing = x { $x }, y { $y }, heading { $heading }°
sketch-replaying = Replaying: frame { $frame }

## Exercises

kind-function = Write a function
kind-program = Write a program
kind-mend = Mend the bug
kind-predict-output = Predict the output
kind-predict-value = Predict
kind-trace-table = Fill in the trace table
kind-gaps = Fill the gaps
kind-order = Put in order
kind-choice = Choose one
card-in-test = Saved as you go. Your teacher will check it.
note = For the teacher
method-ban = Do this without { $names }.
method-recursion = Use recursion: a function of yours must call itself.
method-steps = { $count ->
    [one] Use at most 1 step for any one case.
   *[other] Use at most { $steps } steps for any one case.
}
card-done = Done
card-write = Open in the editor
card-see-answer = See my answer
card-hint = Hint
card-hint-text = Hint { $number }: { $hint }
card-checking = Checking
card-play = Play with my function
card-compare = Compare with the solution
card-solution = Show the solution
card-key = Show the answer
card-redo = Do it again
question-answer = Your answer to { $title }
question-output = What is printed?
question-value = The value
question-cell = { $column }, row { $row }
question-key = The answer
verdict-passed = Correct
verdict-passed-plainly = Passed
verdict-failed = Not yet
verdict-timeout = Out of time
verdict-step = Step through this case
verdict-expected = Expected
verdict-yours = Yours
verdict-transcript = + should be printed,  − yours,  · a space

## Verdicts

# 1,234,567 is this twice.
thousands = { $thousands },{ $rest }
labelled = { $label }: { $text }
verdict-line = { $word }. { $message }
both = { $first } and { $second }
one-then-another = { $first } { $second }
subject-code = Your code
subject-program = Your program
subject-test = `{ $function }`, tested with { $values },
finding-with-typed = With { $typed } typed in: { $finding }
finding-for-call = For `{ $call }`: { $finding }
finding-for-test = For `{ $function }`, tested with { $values }: { $finding }
finding-keeps-state = { $finding } It is right when called first, so something is kept from one call to the next.
finding-on-line = Line { $line }: { $cause }
finding-correct = { $count ->
    [one] Correct.
   *[other] Correct on all { $cases } cases.
}
finding-correct-but-slow = { $count ->
    [one] Correct on 1 case.
   *[other] Correct on { $cases } cases.
} On the very largest your way takes too long to wait for.
finding-gap = There is still a gap on line { $line }. Put your own code in place of `{ $gap }`.
finding-unreadable = Python cannot read your code yet: `{ $error }`
finding-undefined = There is nothing called `{ $function }` yet. Define it at the left margin, with that exact name.
finding-misspelt = There is nothing called `{ $function }`, but there is `{ $near }`. Check the spelling.
finding-overwritten = `{ $function }` should be a function, but further down it is given another value.
finding-raised = { $subject } stopped with an error: `{ $error }`
finding-exited = { $subject } ended the whole program. A function hands back its result with `return`.
finding-out-of-input = { $subject } called `input()` when there was nothing more to type.
finding-any-exception = an exception
finding-did-not-raise = { $subject } should raise { $wanted }, but yours returned `{ $actual }`.
finding-raised-another = { $subject } should raise `{ $wanted }`, but yours stopped with `{ $error }`
finding-raised-by-accident = { $subject } should `raise` an exception of its own, but yours ran into `{ $error }`
finding-printed-instead = { $subject } printed its result, but returned `None`. Use `return` to hand the result back.
finding-wrong-value = { $tested ->
    [yes] { $subject } should give `{ $expected }`, but yours gave `{ $actual }`.
   *[no] { $subject } should return `{ $expected }`, but yours returned `{ $actual }`.
}
finding-reached-end = A function that ends without reaching a `return` gives `None`.
finding-refused = { $tested ->
    [yes] { $subject } gave `{ $actual }`. { $reason }
   *[no] { $subject } returned `{ $actual }`. { $reason }
}
finding-pictured-value = { $subject } gives the wrong result. The picture marks where it differs.
finding-pictured-argument = After { $subject }, `{ $argument }` is not as it should be. The picture marks where it differs.
finding-argument-refused = After { $subject }, `{ $argument }` is `{ $actual }`. { $reason }
finding-changed = { $subject } changed `{ $argument }`, which it should leave as it was.
finding-wrong-argument = After { $subject }, `{ $argument }` should be `{ $expected }`, but it is `{ $actual }`.
finding-shared = { $subject } looks right, but some of its parts are one and the same list, dictionary or set. Changing one would change the others too.
finding-shared-argument = After { $subject }, `{ $argument }` looks right, but some of its parts are one and the same list, dictionary or set. Changing one would change the others too.
finding-banned = Your results are right. But line { $line } uses `{ $name }`, and this exercise is about doing that work yourself. Can you do it without?
finding-not-recursive = Your results are right. But this exercise is about recursion, and none of your functions called itself. Can a smaller case of the same problem help?
finding-over-budget = Your results are right so far. But { $subject } takes more than the { $steps } steps that this exercise allows. Is there work that you can skip?
finding-sealed = This exercise is part of a test. Only the teacher’s full course can check it.
finding-borrowed = { $subject } looks right, but it shares a list with what it was given. Changing one would change the other too.
finding-reused = { $subject } handed back a list that an earlier call had handed back. Each call should build a new one.
finding-endless = { $subject } ran out of time. Is there a loop that never ends?
finding-endless-or-slow = { $subject } ran out of time. The cases before it were right, so either it does too much work here, or this case keeps a `while` going for ever.
finding-slow = { $done ->
    [0] { $subject } ran out of time. Does it do much more work than it needs to?
   *[other] { $subject } ran out of time. It was right until then, so it may only be too slow. Does it work the same thing out again and again?
}
finding-out-of-memory = { $subject } ran out of memory. Does something keep growing?
finding-asks-for-input = Your code keeps asking for input outside any function.
finding-crashed-python = { $subject } crashed Python before it could be judged.
finding-faulty = This exercise is faulty, so your answer cannot be judged: { $cause }
finding-no-such-option = Choose one of the { $options } options, by its letter, number or wording.
output-wrong-line = Line { $line } of the output should be `{ $expected }`, but yours is `{ $actual }`.
output-spaces = Only the spaces differ.
output-capitals = Only the capital letters differ.
output-colour-code = `\x1b` begins a colour code, which counts as part of the text.
output-none = Nothing was printed. The first line should be `{ $expected }`.
output-short = Your output stops early. Line { $line } should be `{ $expected }`.
output-long = Your output goes on too long. It should stop before `{ $actual }`.
slip-empty = There is no answer yet.
slip-swapped = You have swapped them: the first index is the row, the second the column.
slip-column = That is the right row, but not the right column.
slip-row = That is the right column, but not the right row.
slip-cell = Not that cell. Work out the index, and remember that counting starts at 0.
slip-assignment = Type only the value, without `{ $name }` in front of it.
slip-capitals = Very close. Check your capital letters, spaces and line breaks.
slip-brackets = Very close. Check your quotes and brackets.
slip-not-a-value = Type the finished value as Python would write it, such as `7`, `True`, `"text"` or `[1, 2]`.
slip-value = That is not its value at that moment. Step through the program and watch it change.
slip-line = { $right ->
    [0] The first line is not what the program prints. Follow it one step at a time.
    [one] Right for 1 line, but line { $line } is not what the program prints.
   *[other] Right for { $right } lines, but line { $line } is not what the program prints.
}
slip-entry = The first slip is in row { $row }, under `{ $column }`. Work out line { $line } again with the values above it.
slip-missing-entry = Right so far, but row { $row } needs something under `{ $column }`.
slip-extra-entry = There are more entries under `{ $column }` than the program makes.
slip-few-lines = Right so far, but the program prints more.
slip-many-lines = That starts well, but the program prints fewer lines.

## Handing in

hand-in = Hand in
name-title = What is your name?
name-question = Write it as your teacher’s list has it. Playtrace remembers it for next time.
name-label = Full name
name-go-on = Continue
handed-in-title = Ready to hand in
handed-in = { $count ->
    [0] You have not answered anything yet, so there are no answers
    [one] Your answer is
   *[other] Your { $count } answers are
} in this file, under the name { $name }. Now give it to your teacher.
    `{ $path }`
handed-in-other-name = That is not my name

## Handing out

packed-title = Ready to hand out
test-title = { $title } (test)
test-cannot-grade = This course is a test, so it holds nothing to check answers by. Use the full course that it was packed from.
print-before-line = Just before line { $line } runs
print-during-run = During the run
print-at-end = At the end of the run
print-key = { $title }: answer key
print-notes = Notes on “{ $page }”
draft = New exercise
draft-title = Title
draft-task = Task
draft-students = What students do
draft-function = Write the function { $name }
draft-program = Write the whole program
draft-prediction = Predict what it prints
draft-examples = Cases
draft-examples-help = The arguments of one call on each line, or () for none. Your own function gives the right results.
draft-folder = Course
draft-course = My course
draft-chapter = My exercises
draft-starter = Write your program here.
draft-needs-examples = Give the arguments of at least one call.
draft-examples-unsound = One of the cases is not written as Python values.
draft-unsound = The program has a syntax error.
draft-cannot-list = The exercise could not be added to the list in { $file }.
draft-no-sketch = A sketch cannot be an exercise, since what it draws is not checked.
draft-added = This is how students will see it. Add hints and more cases in `{ $path }`.

## A class

class = Your class
class-invitation = Choose the folder or the zip file that holds your students’ work on “{ $course }”, or drop it on this window. It may be just as it was downloaded.
class-choose-folder = Choose a folder
class-choose-zip = Choose a zip file
class-checking = Checking answers: { $done } of { $total }
class-students = { $count ->
    [one] 1 student
   *[other] { $count } students
}
class-summary = { $students ->
    [one] 1 student
   *[other] { $students } students
}: { $passed } of { $answered ->
    [one] 1 answer
   *[other] { $answered } answers
} passed.
class-total = { $passed } of { $answered } passed. Hints: { $hints }. Solutions seen: { $solutions }.
class-help-used = Hints: { $hints }. Solutions seen: { $solutions }.
class-help = Click a mark to step through it, or an exercise’s total for its mistakes. A dot means that help was used.
class-student = Student
class-exercise = Exercise
class-together = Together
class-passed = Passed
class-answered = Answered
class-hints = Hints
class-solutions = Solutions seen
class-missing = Nothing handed in
class-mistakes = Commonest mistakes
class-none-wrong = No answer here is wrong.
class-more-groups = Click an exercise’s total to see the rest.
class-project = Show on the projector
class-predicted = { $task } Someone answered `{ $answer }`.
class-identical = Identical answers
class-identical-why = These have the same text. Short answers often do by chance.
class-twins = These answers have the same text, as short ones often do by chance: { $names }.
class-remarks = { $count ->
    [one] 1 remark
   *[other] { $count } remarks
}
class-more-remarks = The saved results list the other { $count }.
class-list = Class list
class-again = Check again
class-another = Another class
class-save = Save the results
class-with-commas = For a spreadsheet that expects commas…
class-with-semicolons = For a spreadsheet that expects semicolons…
class-results = Results
class-saved = The marks, the totals, a page on the class and a feedback page for each student are in `{ $path }`.
class-nobody = { $path } has no students' folders or hand-ins in it
class-not-folder-or-zip = it is neither a folder nor a zip file
class-list-empty = the class list has no names in it
feedback-total = You passed { $passed } of the { $answered } that you answered.
feedback-unanswered = Not answered: { $titles }
remark-refused = { $path } was not opened: { $cause }.
remark-unreadable = { $path } cannot be read: { $cause }.
remark-unmatched = { $path } was not graded: it matches no exercise of this course.
remark-not-text = { $path } was not graded: it is neither a Python file nor a text file.
remark-other-archive = { $path } was not opened: only zip archives can be. Unpack it there, and check again.
remark-several-exercises = { $path } was not graded: it is ambiguous, and could answer any of { $exercises }.
remark-guessed = { $path } was taken as the answer to { $exercises }.
remark-superseded = { $path } is another answer to { $exercise }, which is ambiguous. { $graded } was graded instead.
remark-nameless = { $path } was not graded: nothing says whose it is. Put it in a folder with the student’s name.
remark-other-course = { $path } was handed in from another course, { $course }.
remark-other-name = { $path } counts for { $student }, but was handed in under the name { $name }.
remark-namesakes = More than one set of work is called { $student }. Each has a row of its own.
remark-no-answers = No answers were found for { $student }.
remark-not-listed = { $student } is not on the class list.
remark-missing = { $student } is on the class list, but has handed in nothing.
archive-too-large = it is too large, holding more than { $megabytes } MB
archive-too-many = it is too large, holding more than { $most } files
archive-too-deep = it is nested too deeply
archive-outside = it names a path outside itself, { $name }
archive-locked = it needs a password
archive-damaged = it is damaged, or is no zip file ({ $cause })

## Starting

start-failed = Playtrace could not start
start-no-display = cannot open the window: there is no display. { start-without-window } For the window, log in to a desktop and start Playtrace from there; over SSH, connect with ssh -X.
start-no-graphics = cannot open the window: it needs OpenGL 2.1 or later, and this computer did not provide that. { start-without-window }

    Ask whoever looks after the computer to install or update its graphics driver. In a virtual machine or a remote session, turn on 3D acceleration. On Linux, Mesa works without a graphics card; on Debian or Ubuntu, install libgl1, libgl1-mesa-dri and libxkbcommon-x11-0.

    The system said: { $cause }
start-without-window = These work without one: playtrace run, trace, check and course list (see --help).
start-close = Click or press a key to close this.

## Keeping work

cannot-save = cannot save { $path }
cannot-read = cannot read { $path }
cannot-move = cannot move { $path }
nothing-exported = { $path } holds no exported work
unsaved-strip = Your latest work is not saved yet. Playtrace keeps trying.
unsaved-title = Close without saving?
unsaved-question = Some of your work could not be saved ({ $cause }). If you close now, it is lost. You can export it to another place first, such as a memory stick.
unsaved-close = Close and lose it
closing-title = Save your project?
closing-question = Some changes are not in the project's folder yet. They will be here when you come back, but a copy of the folder would not have them.
closing-save = Save and close
closing-later = Just close
occupied-title = This folder already has work in it
occupied-question = The work in { $path } comes from another student, or from another computer of yours. If you combine the two, the newer version of each answer takes the other's place.
occupied-elsewhere = Choose another folder…
occupied-combine = It is mine: combine them
outdated-file = `{ $name }` has been changed outside Playtrace too. Whichever you choose, the other version is kept.
outdated-data = `{ $name }` has also been changed by your program, or by another editor. Whichever you choose, the other version is kept.
outdated-save-mine = Save mine
outdated-take-file = Use the file's
outdated-original = The course has a new version of this program, and your edit hides it. If you use the new one, yours is kept.
outdated-keep-mine = Keep mine
outdated-take-new = Use the new one
outdated-compare = Compare
versions = Earlier versions
versions-help = What is in the editor now is kept too, if you bring one back.
versions-none = This program has none. One is kept whenever you reset it.
versions-restore = Bring back
versions-minutes = { $count ->
    [0] just now
    [one] a minute ago
   *[other] { $count } minutes ago
}
versions-hours = { $count } hours ago
versions-days = { $count } days ago
browser-help = This computer has no file chooser, so pick here, or type a path.
browser-path = Path
browser-up = The folder above

## Notices

notice-saved = Saved { $path }
notice-saved-several = Saved { $count } files
notice-saved-beside = Saved. The other version is beside your file, as { $name }.
notice-choose-version = Not saved yet. Choose a version above the code first.
notice-version-kept = Your version is kept. The clock above the code brings it back.
notice-other-window = Another window had changed { $file }. That version is kept as { $kept }.
notice-damaged = { $path } is damaged ({ $cause }). It has been set aside as { $aside }.
notice-always-saved = Your work is saved as you type.
notice-no-project = Only a project has files of its own. Choose New project in the menu first.
notice-shared = { $count ->
    [one] Saved { $path }, with 1 file in it.
   *[other] Saved { $path }, with { $count } files in it.
} A friend can drop it on their Playtrace window and play.
notice-not-saved = Not saved: the project's folder is no longer there.
notice-no-name = Put the cursor on a name first.
notice-no-definition = No definition of { $name } was found.
notice-no-program = Open a page or a program first.
notice-replay-edited = The run is the one that was saved. The editor has the changes you made to it.
notice-replay-differs = This replay no longer matches: the program does not print and draw what it did when it was saved. Another version of Playtrace may have run it differently.
notice-run-first = Run the program first.
notice-notes-on = Pages now show their notes for the teacher, but never on the projector.
notice-notes-off = Notes for the teacher are hidden.
notice-nothing-to-pack = Open a course’s folder first.
notice-mend-first = Mend the course’s faults before you pack it.
notice-exported = { $count ->
    [one] Exported your progress, with 1 answer or edit.
   *[other] Exported your progress, with { $count } answers and edits.
}
notice-imported = { $count ->
    [one] Imported the progress, with 1 newer answer or edit.
   *[other] Imported the progress, with { $count } newer answers and edits.
}
notice-pinned = Pinned { $name }. Open or edit a program, then choose Compare.
notice-nothing-to-compare = Edit this program, or pin another, and then compare.
notice-motion-off = Animation is off.
notice-motion-on = Animation is on.
notice-no-reload = The course will not reload by itself: { $cause }

## Explanations: any error

cause-on-purpose = The program raised this error on purpose. Step back to see what led here.
cause-stopped = The program stopped at this line. Step back to see the values that led here.
cause-here = Here { $facts }.
cause-meant = Did you mean `{ $near }`?
cause-lookalike = The `{ $typed }` that you typed is { $name }, which only looks like `{ $meant }`. Type it again.
cause-none-from-call = `None` often comes from a function with no `return`, or from a method like `sort` or `append`.
cause-none-in-cell = `{ $cell }` holds `None` here. Test for that before you use it.
cause-never-called = `{ $function }` is the function itself, because it is never called. Write `{ $function }()`.
cause-forgot-call = Did you forget the `()` that calls it?
cause-text-to-number = `int(...)` turns text into a number.
cause-input-is-text = `input()` always gives a string; `int(...)` turns it into a number.

## Explanations: errors known only by their type

cause-any-index = An index is outside the list or string. Counting starts at 0, so the last index is one less than the length.
cause-any-key = What you asked for is not in the dictionary or set. Test with `in` first.
cause-any-type = A value here is not the kind of thing this line needs. Step back and look at each one.
cause-any-value = A value here is the right kind of thing, but not one this line can use.
cause-assertion = The condition after `assert` was false.
cause-exhausted = `next` was asked for another item, but there are none left.
cause-overflow = This number is too large to work with.
cause-end-of-input = The program asked for input, but there was nothing more to read.
cause-not-permitted = A program here can read only the files in its own folder, and changes nothing on the disk.
cause-not-utf8 = The file is not UTF-8 text. Save it again with the UTF-8 encoding.
cause-crash = Python itself stopped. Everything up to that moment is still here to step through.
cause-exit = The program ended itself and reported a failure.

## Explanations: endings

cause-finished = The program has finished.
cause-failed = The program stopped with an error.
cause-step-limit = The program reached the limit on recorded steps. Is there a loop that never ends?
cause-time-limit = The program ran out of time. Is there a loop that never ends?
cause-memory-limit = The program ran out of memory. Does something keep growing, or is a number enormous?
cause-output-limit = The program reached the limit on output. Is it printing in a loop that never ends?
cause-was-stopped = The program was stopped.

## Explanations: indices and keys

cause-nothing-to-take = { $subject } is empty, so there is nothing to take from it. Check that first.
cause-too-few-for-format = The text has more `{"{}"}` places than `format` was given values.
cause-no-such-item = { $length ->
    [0] `{ $list }` is empty; you asked for { $asked }.
    [one] `{ $list }` has 1 item, numbered 0; you asked for { $asked }.
   *[other] `{ $list }` has { $length } items, numbered 0 to { $last }; you asked for { $asked }.
}
cause-no-such-character = { $length ->
    [0] `{ $text }` is empty; you asked for { $asked }.
    [one] `{ $text }` has 1 character, numbered 0; you asked for { $asked }.
   *[other] `{ $text }` has { $length } characters, numbered 0 to { $last }; you asked for { $asked }.
}
cause-assigning-cannot-grow = Assigning cannot make a list longer; `append` can.
cause-no-such-key = `{ $dictionary }` has no key `{ $key }`.
cause-key-of-other-type = It has `{ $other }`, but a string and a number are different keys.
cause-its-keys = { $count ->
    [0] It is empty.
    [one] Its only key is { $keys }.
   *[other] Its keys are { $keys }.
}
cause-some-of-its-keys = Its keys are { $keys } and more.

## Explanations: names, attributes and modules

cause-needs-global = This function assigns to `{ $name }`, so it has its own `{ $name }`, which has no value yet. To change the one outside, write `global { $name }` first.
cause-hides-global = This makes a new `{ $name }` inside the function, which is never used. To change the one outside, write `global { $name }` first.
cause-compares-only = `==` only asks whether two things are equal, so this line changes nothing. To store a value, use one `=`.
cause-misspelt-handler = Nothing calls `{ $name }`. It is called for you only if it is spelt exactly `{ $meant }`.
cause-no-value-in-call = `{ $name }` has no value yet: the line that gives it one has not run in this call.
cause-in-module = `{ $name }` is in the module `{ $module }`. After `import { $module }`, write `{ $module }.{ $name }`.
cause-not-python = Python does not have `{ $foreign }`. Write `{ $python }`.
cause-nothing-to-add-to = `{ $name }` has no value to add to. Give it a starting value first, such as `{ $name } = 0`.
cause-gap = This gap still has to be filled in.
cause-unsupported = `{ $name }` is part of { $library }, but Playtrace does not support it.
cause-not-imported = `{ $name }` is a module. Write `import { $name }` at the top of the program first.
cause-from-python2 = `{ $name }` is from Python 2. Use `{ $now }`.
cause-needs-self = There is no variable `{ $name }` here. Did you mean `self.{ $name }`?
cause-set-elsewhere = `{ $name }` gets its value on line { $line }, but that line has not run, or is inside another function.
cause-set-later = `{ $name }` is used before line { $line } has given it a value. Python works from the top down.
cause-misspelt = Nothing is called `{ $name }`. Did you mean `{ $near }`? Spelling and capitals must match.
cause-unknown-name = Nothing is called `{ $name }` yet. Give it a value first or, if you meant text, put it in quotes.
cause-unknown-exception = There is no exception called `{ $name }`. Raise one that Python has, such as `ValueError`.
cause-read-only = `{ $property }` is a property that can be read but not set.
cause-class-itself = `{ $class }` is the class itself, which has no `{ $wanted }`. Did you mean an object made with `{ $class }(...)`?
cause-not-in-module = The module `{ $module }` has nothing called `{ $wanted }`.
cause-check-spelling = Check the spelling and capitals.
cause-hidden-module = Your own file `{ $module }.py` hides Python's module `{ $module }`, so `import { $module }` gets your file. Rename your file.
cause-no-attribute = { $subject } is { $kind }, which has no `{ $wanted }`.
cause-use = Use `{ $code }`.
cause-key-not-attribute = To look up a key, write `["{ $key }"]`.
cause-assign-to-key = To add to it, assign to a key.
cause-field-not-set = The line that sets `self.{ $field }` has not run for this object.
cause-missing-super = Is a call to `super().__init__()` missing?
cause-unchangeable = It cannot be changed; a list can.
cause-no-such-module = There is no module `{ $name }`.
cause-unavailable = `{ $name }` is not available here. You can import the files beside your program, and the standard modules that need no network, processes or windows.

## Explanations: values of the wrong kind

cause-cannot-join = Python cannot join { $left } and { $right }.
cause-cannot-compare = Python cannot compare { $left } and { $right }.
cause-cannot-operate = Python cannot use `{ $operator }` on { $left } and { $right }.
cause-cannot-order = Python does not know how to put two `{ $class }` objects in order. Compare one of their fields, or give a `key=`.
cause-join-or-add = To join them, use an f-string or `str(...)` on the number; to add them, use `int(...)` on the text.
cause-append-one = To add one item, use `append`.
cause-repeat-whole = A string or list can be repeated only a whole number of times.
cause-raise-needs-exception = `raise` needs an exception, such as `ValueError("what went wrong")`.
cause-remainder-of-text = `%` gives a remainder only between numbers.
cause-only-text-in-text = Only a string can be looked for inside a string.
cause-needs-list = This function needs a list, but it was given { $kind }. `list(...)` makes one.
cause-index-not-whole = An index must be a whole number.
cause-slash-gives-decimal = `/` always gives a decimal number; `//` gives a whole one.
cause-row-and-column = For a row and a column, write `[i][j]`.
cause-not-subscriptable = { $subject } is { $kind }, so nothing can be picked from it with `[ ]`.
cause-call-needs-round = A call needs round brackets.
cause-items-fixed = { $subject } is { $kind }, whose items cannot be changed. Build a new one, or use a list.
cause-not-callable = { $subject } is { $kind }, not a function.
cause-pick-needs-square = To pick an item, use square brackets.
cause-name-inside-module = Name the function inside it, after a dot.
cause-name-taken = Has a variable taken a function's name, or is an operator missing before the `(`?
cause-missing-arguments = `{ $function }` needs a value for { $names }, but the call gives none.
cause-call-on-object = Call it on an object, not on the class.
cause-too-many-arguments = { $takes ->
    [one] `{ $function }` takes 1 argument, but was given { $given }.
   *[other] `{ $function }` takes { $takes } arguments, but was given { $given }.
}
cause-missing-self = A method is also given its object: is `self` missing from its `def`?
cause-object-counts = The object itself counts as one.
# $problem is in Python's own words, such as "takes at most 2 arguments". The error above shows them too, so they may be left out.
cause-wrong-number-for = `{ $function }` was given the wrong number of values: it { $problem }.
cause-wrong-number = This call has the wrong number of values in its brackets.
cause-only-text = `{ $function }` takes only text.
cause-make-text = Use `str(...)` or an f-string.
cause-no-such-parameter = `{ $function }` has no parameter called `{ $name }`.
cause-no-arguments = `{ $function }` takes no arguments. If it is your class, check that `__init__` has two underscores on each side.
cause-cannot-unpack = There are several names on the left, but on the right only { $kind }.
cause-plus-equals-joins = `+=` joins a list to another list. To add one item, use `append`.
cause-not-iterable = Python cannot go through { $kind } item by item.
cause-count-with-range = To count up to a number, use `range(...)`.
cause-no-length = `len` counts items, and { $kind } has none.
cause-needs-whole = A whole number is needed, not { $kind }.
cause-needs-number-not = A number is needed, not { $kind }.
cause-needs-number = A number is needed here.
cause-divide-to-whole = `//` divides to a whole number.
cause-count-with-len = For the number of its items, use `len(...)`.
cause-unhashable = A dictionary's key or a set's member must be something that cannot change.
cause-tuple-for-list = Use a tuple in place of a list.
cause-join-only-text = `join` joins only strings.
cause-make-each-text = Use `str(...)` on each item first.
cause-must-return-text = `__str__` and `__repr__` must `return` a string, not print one.
cause-super-not-called = `super` must be called first: write `super().__init__(...)`.
cause-wrong-kind = A value is not the kind of thing this line needs.

## Explanations: unsuitable values

cause-division-by-zero = Nothing can be divided by zero.
cause-data-too-deep = Some data here is nested too deeply for Python to work through.
cause-endless-recursion = { $subject } keeps being called before its earlier calls have returned. It needs a case that stops, and each call must get closer to it.
cause-no-such-file = There is no file `{ $name }` in the program's folder. Check its spelling and its ending.
cause-changed-in-loop = The loop is going through something that grew or shrank meanwhile. Loop over a copy, made with `list(...)`.
cause-wrong-mode = The file was not opened for that. Open it with `"w"` or `"a"` to write, and `"r"` to read.
cause-not-digits = `int` needs text made of digits, but it got `{ $text }`.
cause-nothing-typed = It is empty: was Enter pressed with nothing typed?
cause-nothing-read = Is the file empty, or this line of it? Opening a file with `"w"` empties it, even if nothing is written.
cause-no-such-colour = There is no colour of that name. Use an English name such as `"red"` or `"sky blue"`, or a code such as `"#ff8800"`.
cause-turtle-colour-range = A turtle's red, green and blue each go from 0 to 1. For numbers up to 255, call `colormode(255)` first.
cause-colour-parts = A colour is a name such as `"red"`, or red, green and blue together in brackets, such as `(255, 128, 0)`.
cause-no-such-shape = A turtle can be `"turtle"`, `"arrow"`, `"circle"`, `"square"`, `"triangle"` or `"classic"`. For a picture, call `register_shape` with its file first.
cause-no-such-asset = There is no `{ $name }` in the folder `{ $folder }` beside the program. Check its spelling, and that the file is in that folder.
cause-no-such-key-name = Keys have names such as `left`, `space`, `a` and `k_1`.
cause-needs-place = A place is two numbers, x and y.
cause-turtle-closed = The turtle cannot go on after `bye()`.
cause-may-be-left-out = Check the spelling and capitals. If they are right: Playtrace has only the most used parts of { $library }.
cause-no-json = The text does not start with anything that `json` can read. Is it empty? Opening a file with `"w"` empties it, even if nothing is written.
cause-use-float = For a decimal number, use `float`.
cause-not-decimal = `float` needs text that is a number, with a dot for decimals, but it got `{ $text }`.
cause-too-many-values = There are { $names } names to fill, but more values than that.
cause-too-few-values = There are { $names } names to fill, but fewer values than that.
cause-loop-over-items = For a dictionary's keys and values, loop over its `.items()`.
cause-empty-range = There is no number in that range: the first limit must not be above the second.
cause-wrong-format = This format is for a different kind of value; `.2f` and `d` need a number.
cause-file-closed = The file is closed. It stays open only inside its `with` block.
cause-not-among = `{ $wanted }` is not in `{ $owner }`.
cause-test-first = Test with `in` first.
cause-nothing-to-choose = There is nothing to choose from.
cause-no-answer = This function has no answer for that number.

## Explanations: code that Python cannot read

cause-too-many-brackets = Brackets can go at most 200 deep.
cause-defaults-last = Put the parameters that have a default value last.
cause-global-first = `global` must come before the name is used. Put it at the top of the function.
cause-backslash = In a string, a backslash starts a special character. Write `/` or `\\`, or put `r` before the opening quote.
cause-def-needs-brackets = A function's name must be followed by round brackets, even if it has no parameters.
cause-open-field = A `{"{"}` in this f-string has no `{"}"}`.
cause-missing-colon = A line that starts a block, such as `if`, `for`, `while` or `def`, must end with a colon.
cause-open-string = This string has an opening quote but no closing one. If the text has an apostrophe, put it in double quotes.
cause-never-closed = This bracket is opened but never closed.
cause-never-opened = This bracket closes something that was never opened.
cause-wrong-bracket = This bracket is not the same kind as the one it should close.
cause-needs-indent = After a line ending in a colon, at least one line must be indented. Indent the lines that belong to it.
cause-stray-indent = This line is indented, but the line before does not start a block. Line it up with its neighbours.
cause-odd-indent = This line does not line up with any block above it. Use four spaces for each level.
cause-tabs-and-spaces = Some lines are indented with the tab character and some with spaces. They look alike, but Python cannot compare them. Use spaces only.
cause-single-equals = One `=` gives a name a value. To compare two values, write `==`.
cause-bad-target = Only a name, an item or an attribute can stand on the left of `=`. To compare, write `==`.
cause-print-needs-brackets = `print` is a function, so what it prints goes in round brackets.
cause-side-by-side = Two values stand side by side with nothing between them. Is a comma, an operator or a quote missing?
cause-digit-first = A name cannot start with a digit. To multiply, write `*`.
cause-leading-zero = A whole number cannot start with 0.
cause-return-outside = `return` works only inside a function. Check this line's indentation.
cause-jump-outside = `break` and `continue` work only inside a loop. Check this line's indentation.
cause-named-last = Once one argument is given by name, those after it must be too.
cause-lone-try = A `try` block must be followed by `except` or `finally`, lined up with it.
cause-prompt = `>>>` is Python's own prompt, not part of the code. Delete it.
cause-foreign-comment = In Python a comment starts with `#`.
cause-pip = This is a command for a terminal, not Python. Playtrace cannot install packages.
cause-foreign-function = In Python a function is defined with `def`.
cause-declaration = Python needs no word before a new variable. Start with its name.
cause-bare-elif = `elif` needs a condition. For every other case, write `else`.
cause-then = Python has no `then`. End the condition with a colon.
cause-dotted-range = To count, write `range(start, stop)`.
cause-for-needs-in = A `for` loop needs `in`, as in `for i in range(3):`.
cause-bang = Python writes `not`, not `!`.
cause-half-comparison = Each side of `and` or `or` must be a whole comparison, as in `x > 1 and x < 5`.
cause-incomplete = This line ends before it is complete.
cause-bad-entry = In a dictionary, each entry is a key, a colon and a value.
cause-dash-in-name = A name cannot have a `-` in it. Use `_`.
cause-stray-colon = Only a line that starts a block ends with a colon. Delete it.
cause-capital-keyword = Python's own words have no capitals. Write `{ $keyword }`.
cause-keyword-as-name = `{ $keyword }` is one of Python's own words, so it cannot be a variable's name.
cause-space-in-name = A name cannot have a space in it. Write `{ $name }`.
cause-else-with-condition = `else` takes no condition. To test another one, write `elif`.
cause-stray-clause = This `{ $keyword }` must come straight after the block it belongs to, and line up with its first line.
cause-misspelt-keyword = Python does not know `{ $word }`. Did you mean `{ $keyword }`?
cause-unreadable = Python could not make sense of this line at `{ $at }`. Look just before it for something missing or extra.
cause-pasted-invisible = There is an invisible character ({ $code }) here, probably from pasting. Delete it.
cause-pasted-space = This is { $name } ({ $code }), probably from pasting. Replace it with an ordinary space.
cause-pasted-mark = `{ $typed }` is { $name } ({ $code }), probably from pasting. Replace it with `{ $meant }`.
cause-only-in-text = Python allows `{ $typed }` ({ $code }) only inside a string or a comment.

## Explanations: their parts

fact = `{ $code }` is `{ $value }`
it-code = `{ $code }`
it-list = The list
it-function = A function
it-before-dot = The value before the dot
it-before-square = The value before the `[`
it-before-round = The value before the `(`
type-whole = a whole number
type-decimal = a decimal number
type-text = a string
type-truth = `True` or `False`
type-nothing = `None`
type-dictionary = a dictionary
type-function = a function
type-list = a list
type-tuple = a tuple
type-set = a set
type-range = a range
type-module = a module
type-object = an object of the class `{ $class }`
pasted-curly-quote = a curly quote
pasted-no-break-space = a no-break space
pasted-special-space = a special space
pasted-dash = a dash
pasted-times = a multiplication sign
pasted-wide-bracket = a full-width bracket
pasted-wide-comma = a full-width comma
pasted-wide-colon = a full-width colon
pasted-wide-mark = a full-width mark

## Steps

deed-enter = Enter `{ $function }`
deed-enter-with = Enter `{ $function }` with { $arguments }
deed-hand-back = `{ $function }` hands back `{ $value }`
deed-raise = An error is raised: `{ $error }`
deed-call = Call `{ $function }`
deed-next-turn = Next turn: `{ $target }` becomes `{ $item }`
deed-no-items-left = No items are left, so the loop ends
deed-loop-goes-on = The condition is true, so the loop takes a turn
deed-loop-ends = The condition is false, so the loop ends
deed-block-runs = The condition is true, so its block runs
deed-block-skipped = The condition is false, so its block is skipped
deed-define-function = Define the function `{ $name }`; it runs only when called
deed-define-class = Define the class `{ $name }`
deed-import = Bring in `{ $names }`
deed-break = Leave the loop
deed-continue = Skip to the loop's next turn
deed-pass = Do nothing
deed-try = Try the block, ready to catch an error
deed-set = { $more ->
    [0] Set { $place } to `{ $value }`
   *[other] Set { $place } to `{ $value }`, and { $more } more
}
deed-write = { $more ->
    [0] Write `{ $value }` at { $place }
   *[other] Write `{ $value }` at { $place }, and { $more } more
}
deed-read = Read { $place }: `{ $value }`
deed-print = Print `{ $text }`
deed-work-out-result = Work out what to hand back
deed-run-line = Run line { $line }
deed-end = { $why }
location-name = `{ $name }`
location-key = key `{ $key }`
location-in-set = a new place in the set
location-in-grid = row { $row }, column { $column }
location-index = index { $index }

## The prompt, watches and "what if"

prompt = Prompt
prompt-close = Close the prompt
prompt-hint = Type Python, then Enter
prompt-help = Type an expression to see its value at this step. You can call your own functions; the run never changes. Type an assignment, such as `lives = 9`, to see what would have happened.
prompt-help-plain = Type some Python, such as `2 ** 10`. The up arrow brings back what you typed before.
prompt-plain = Plain Python
prompt-step = Step { $step }
prompt-end = At the end
prompt-in = { $step }, in { $function }
prompt-working = Working it out…
prompt-stop = Stop working it out
prompt-stopped = Stopped.
prompt-stopped-plain = Stopped. The prompt's variables are gone.
prompt-watch = Watch it
prompt-stop-when = Stop when it is true
prompt-unchanged = The run has not changed.
prompt-too-late = The run is over. Go back to an earlier step to try a change there.
prompt-what-if = Carry on with this change
watch-absent = no value here
watch-unknown = not followed this far
watch-meddles = changes the program, so it cannot be watched
watch-plot = { $text } over the whole run
what-if = What if…
what-if-title = What if { $statement }
what-if-compare = Compare
tab-lesson-run = The lesson's run

## Why: the questions

console-why = Click to ask why
sketch-why = Right-click anything to ask why
editor-count = { $count ->
    [0] Line { $line } never ran.
    [one] Line { $line } ran once.
   *[other] Line { $line } ran { $times } times.
} Click to ask why.
why-close = Close the answer
why-help = Click a sentence to go to that moment, and to see its causes.
why-times = { $times } times
why-searching = Looking further back…
why-nothing = No line of the program caused this.
why-unfold = Show its causes
why-fold = Hide its causes
why-point = Right-click a value, a printed line or a shape to ask why.
why-stale = The code has changed since this run. Replay it, and then ask.
why = Why?
why-is = Why is `{ $name }` `{ $value }`?
why-printed-this = Why was `{ $text }` printed?
why-drawn-here = Why is this at ({ $x }, { $y })?
why-this-error = Why this `{ $error }`?
why-never-ran = Why did line { $line } never run?
why-did-run = Why did line { $line } run?
why-no-value = It has no value at this step.
why-no-shape = Nothing has been drawn there.
why-too-long-ago = That was too long ago: its frames have been dropped.

## Why: the links. A $line is a number, or the result of why-line-of-file. A $code without backticks brings its own.

# Below, $kind is Python's name for a type: list, dict, set, deque, or the name of a class.
why-line-of-file = { $line } of { $file }
why-code = `{ $code }`
why-code-worked = `{ $code }`, which was `{ $worked }`
why-repeats = { $count ->
    [2] This happened twice.
   *[other] This happened { $times } times.
}
why-earlier = Earlier: { $sentence }
why-constant = `{ $name }` is `{ $value }` since line { $line }.
why-assigned = `{ $name }` is `{ $value }`, because line { $line } set it to { $code }.
why-added = `{ $name }` is `{ $value }`, because line { $line } added `{ $by }` to `{ $old }`.
why-took = `{ $name }` is `{ $value }`, because line { $line } took `{ $by }` from `{ $old }`.
why-worked-out = `{ $name }` is `{ $value }`, because line { $line } worked out `{ $worked }`.
why-taken = `{ $name }` is `{ $value }`, because the loop on line { $line } took it from `{ $code }`.
why-unpacked = `{ $name }` is `{ $value }`, because line { $line } unpacked it from `{ $code }`.
why-alias = `{ $name }` and `{ $other }` are one and the same { $kind } since line { $line }.
why-holds = `{ $name }` is the { $kind } from line { $line }: `{ $code }`.
why-named = `{ $name }` is `{ $value }` since line { $line }: `{ $code }`.
why-put = Line { $line } put `{ $value }` in `{ $name }`: `{ $code }`.
why-grew = Line { $line } added to `{ $name }`: `{ $code }`.
why-shrank = Line { $line } took something out of `{ $name }`: `{ $code }`.
why-changed = Line { $line } changed `{ $name }`: `{ $code }`.
why-made = Line { $line } made the { $kind }: `{ $code }`.
why-made-with = `{ $name }` is `{ $value }` since line { $line } made the { $kind }: `{ $code }`.
why-made-holding = `{ $value }` was in the { $kind } when line { $line } made it: `{ $code }`.
why-passed = `{ $name }` is `{ $value }`, because line { $line } called `{ $function }` with { $code }.
why-passed-object = `{ $name }` is the { $kind } that line { $line } passed to `{ $function }` as `{ $code }`.
why-given = `{ $name }` is `{ $value }`, because line { $line } called `{ $function }` with that.
why-default = `{ $name }` is `{ $value }`, its default, because line { $line } called `{ $function }` without it.
why-returned = `{ $function }` gave `{ $value }`, because line { $line } returned { $code }.
why-returned-object = `{ $function }` gave the { $kind } that line { $line } returned: `{ $code }`.
why-returned-constant = `{ $function }` gave `{ $value }`, because line { $line } returned that.
why-no-return = `{ $function }` gave `None`, because it reached its end without a `return`.
why-called = `{ $function }` ran because line { $line } called it.
why-ran-because = Line { $line } ran because { $reason }.
why-went-on-because = It went on because { $reason }.
why-true = `{ $code }` was true
why-false = `{ $code }` was false
why-as-in = { $reason }: `{ $worked }`
why-more-items = the loop on line { $line } found another item in `{ $code }`
why-no-more-items = the loop on line { $line } found no more items in `{ $code }`
why-matched = line { $line } matched { $code }
why-raised = Line { $line } raised `{ $error }`.
why-used = Line { $line } called { $code }.
why-ran = Line { $line } ran: `{ $code }`.
why-left = Line { $line } left early: `{ $code }`.
why-printed = Line { $line } printed it: `{ $code }`.
why-drawn = Line { $line } drew it with { $code }.
why-typed = `{ $text }` was typed when line { $line } asked.
why-random = Line { $line } took a random number.
why-clock = Line { $line } read the clock.
why-file = Line { $line } read the file `{ $name }`.
why-key-down = The key `{ $key }` was pressed in frame { $frame }.
why-key-up = The key `{ $key }` was let go in frame { $frame }.
why-click = There was a click at { $point } in frame { $frame }.
why-wheel = The wheel was turned in frame { $frame }.
why-pointer = The pointer moved to { $point } in frame { $frame }.
why-frame-count = `frameCount` counts the frames, and this was frame { $frame }.
why-altered = You changed it, to see what would happen: `{ $code }`.
why-forgotten = The rest was before frame { $frame }, too long ago to show.
why-skipped = Line { $line } never ran, because { $reason }.
why-never-true = { $count ->
    [one] `{ $code }` was false
    [2] `{ $code }` was false both times
   *[other] `{ $code }` was false all { $times } times
}
why-never-false = { $count ->
    [one] `{ $code }` was true
    [2] `{ $code }` was true both times
   *[other] `{ $code }` was true all { $times } times
}
why-always-empty = `{ $code }` had no items
why-never-chosen = line { $line } never led to it
why-never-called = `{ $function }` was never called
why-no-error = the `try` on line { $line } met no such error
why-never-past = the program never got past line { $line }
why-never-begun = the program never got that far
why-nearest = Line { $line } came nearest with { $code }.
why-last-tested = Line { $line } tested { $code }.
why-in-frame = That was in frame { $frame }.

## Faults in a course, for its author. Each follows a file and a line, so it starts in lower case and has no full stop.

fault-warning = warning: { $fault }
fault-stray = nothing in the course uses this file
course-unreadable = cannot read the course { $path }
course-not-one = { $path } is not a course: it has no lessons/course.yaml
course-too-many-files = the course has more than { $most } files
course-too-deep = { $path } is more than { $most } folders deep
course-too-large = the course is larger than { $most } MB
fault-link-outside = this link leads outside the course's folder
fault-over-50-mb = this file is larger than 50 MB
fault-unreadable = this cannot be read
fault-missing = { $file } is missing
fault-over-2-mb = this file is larger than 2 MB
fault-bad-name = `{ $name }` is not a name: use lower-case letters, digits, - and _
fault-id-twice = the id `{ $id }` is used twice
fault-view-needs = this view needs `{ $key }`
fault-bad-path = `{ $path }` is not a path such as board[1][j] or hero.x
fault-format = this Playtrace reads format { $known }, not { $format }; a newer one may
fault-term-twice = the glossary already has `{ $term }`
fault-empty-title = the title is empty
fault-no-pages = a chapter needs at least one page
fault-no-title = a page begins with its title, as `# Title`
fault-unlisted-exercise = `{ $name }` is not among this page's exercises in chapter.yaml
fault-method-without-code = `ban`, `recursion` and `steps` are for exercises in which code is written
fault-options = a choice needs at least two options, exactly one of them with `right: true`
fault-no-reason = this option needs a `reason`
fault-option-id = the id `{ $id }` could be taken for another option
fault-no-columns = a trace table needs `columns`
fault-prediction-keys = predict-value needs `at`, and either a path as `value`, or `cell` and a path as `of`
fault-no-function = a function exercise needs `function`
fault-no-gap = there is no gap; write { $gap } for each
fault-other-lines = these are not the solution's lines
fault-bad-ban = `{ $name }` cannot be banned: give a bare name such as `index`, or one of { $keywords }
fault-image-on-web = `{ $source }` is on the web; put the image in the course's folder
fault-image-outside = `{ $source }` is outside the course's folder
fault-not-image = { $path } is not a PNG, JPEG or GIF image
fault-no-term = the glossary has no `{ $term }`
fault-no-page = there is no page or exercise `{ $id }`
fault-bad-link = `{ $target }` is not a link that starts with at:, line:, cell:, term:, page: or https:
fault-link-as-text = a link here is shown as text; put its target between < and >, and write \< or \> inside it
fault-bad-key = `{ $text }` is not a frame (from 1) and a key, such as `5:w` or `5:LEFT`
fault-bad-click = `{ $text }` is not a frame (from 1) and a place, such as `5:120,80`
fault-built-in-keys = a built-in page takes no key but `exercises`
fault-built-in-exercise = the built-in page `{ $id }` has no exercise `{ $name }`
fault-no-built-in = { $what ->
    [chapter] there is no built-in chapter `{ $id }`
   *[page] there is no built-in page `{ $id }`
}
fault-meant = { $fault }; did you mean `{ $near }`?
fault-see-list = { $fault }; `playtrace course list` shows them all
fault-unknown-word = { $what ->
    [key] unknown key `{ $word }`
   *[value] unknown value `{ $word }`
}
fault-known-words = { $fault }; the known ones are { $known }
fault-tab = this line is indented with a tab; YAML needs spaces
fault-fence = delete the ``` lines around the text; they are not YAML
fault-comment = YAML takes ` #` for a comment, so this text is only `{ $text }`; put it in quotes
fault-needs-quotes = { $message }; put text in quotes if it contains `: ` or starts with a symbol
fault-aliases = the aliases make this file larger than { $most } MB
fault-its-program-fails = its program fails with { $kind }: { $message }
fault-endless = its program does not end
fault-no-moment = the moment `{ $at }` never comes
fault-no-value-then = `{ $path }` has no value at the moment `{ $at }`
fault-not-one-cell = the step at `{ $at }` must touch exactly one cell of `{ $path }` that way
fault-no-column = `{ $name }` is no variable or condition of its program
fault-rows = its table has { $count } rows, and should have 1 to { $most }
fault-needs-input = the program asks for more input than `typed` gives
fault-fails = the program fails with { $kind }: { $message }
fault-should-fail = the program should fail with { $kind }, but it finishes
fault-no-line = no line of the program contains `{ $code }`
fault-no-value = `{ $path }` never has a value
fault-not-printed = the program does not print these lines
fault-view-value = a view names `{ $path }`, which never has a value
fault-view-function = a view names the function `{ $name }`, which the program does not define
fault-wrong-is-right = `{ $wrong }` is listed as wrong, but it is the right answer
fault-solution-fails = the solution does not pass: { $message }
fault-uncomparable = the solution gives a `{ $kind }`, which cannot be compared, so any such result passes; try it out with `call` or `accept`
fault-solution-slow = the solution itself is too slow for the cases in `LARGE`
fault-starter-passes = the starter passes
fault-mistakes-alike = this mistake behaves just like `{ $name }`
fault-mistake-passes = this mistake passes
fault-mistake-unknown = this mistake does not get its own message, but: { $message }
fault-in-game = in place of the game's own function: { $message }
fault-untranslatable = `{ $key }` is not read from a translation; delete it
fault-unstamped = add `{ $stamp }`, so that a change to the original can be noticed
fault-outdated = { $original } has changed since this was translated; bring it up to date, and then write `{ $stamp }`
fault-lacks-piece = { $piece } is in the original, but not in this translation
fault-extra-piece = { $piece } is in this translation, but not in the original
fault-other-block = this block of code is not in the original
fault-lacks-block = a block of code in the original is not here: { $piece }
fault-no-original = the original has nothing that `{ $key }` could translate

## Packing a course

pack-prediction-kept = { $id } is a prediction: running its program reveals the answer
pack-prediction-lost = { $id } is a prediction: its program is left out, and so is it
pack-stray = nothing in the course uses this file, so it is left out
pack-block = a block of code here solves { $id }, so it is left out
pack-not-text = { $file } is not UTF-8 text
pack-solves = this solves { $id }, so it is left out
pack-needs = this needs { $module }, so it is left out too
pack-function = the function here that solves { $id } is left out
pack-gives-away = this gives { $id } away, and cannot be left out
pack-borrowed = students can find the answers to { $id } in the built-in course
pack-faulty = the packed course would have faults:
    { $faults }

## Files that cannot be used. Those that start with "it" follow the name of the file.

stored-stuck = { $path } is damaged, and cannot be set aside
stored-too-large = it is far too large
stored-newer = { $path } was saved by a newer Playtrace, so this one leaves it alone
stored-damaged = { $path } is damaged
no-home = there is no home folder to keep progress in; set PLAYTRACE_HOME
replay-over = it is larger than { $most } MB
replay-unreadable = cannot open the replay { $path }
replay-damaged = it is damaged
replay-newer = it was saved by a newer Playtrace
replay-damaged-file = its copy of { $name } is damaged
text-malformed = line { $line } is not { $encoding } text; save the file with the UTF-8 encoding
text-unknown-encoding = its first lines name the encoding { $encoding }, which is unknown; save the file with the UTF-8 encoding
text-unwritable = `{ $character }` does not exist in the encoding that the file's `coding` line names; change that line to utf-8
archive-entry-too-large = a file is larger than its entry says
python-not-started = Python could not be started: { $error }
in-file = { $file }, line { $line }: { $cause }
open-unknown = { $name } is not a chapter, page, exercise, program or replay
open-meant = { $fault }; did you mean { $near }?

## Keys, as keyboards label them

key-ctrl = Ctrl
key-shift = Shift
key-space = Space
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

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
command-bookmark = Bookmark this step…
command-check = Check my answer
command-reset = Reset to the original
command-comment = Comment lines out or in
command-set-up = Fold or unfold the set-up
command-enlarge = Enlarge the pictures
command-present = Present
command-blank = Blank the screen while presenting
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
command-open-file = Open a program or replay…
command-save = Save
command-save-as = Save the program as…
command-save-replay = Save a replay…
command-save-picture = Save the pictures as a PNG…
command-export-work = Export my work…
command-import-work = Import work…
command-open-course = Open a course…
command-built-in-course = Open the built-in course
command-check-class = Check a class…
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
close = Close
lesson = Lesson
menu = Menu
more-stepping = More ways to step
open = Open
pause = Pause
play = Play
playground = Playground
previous = Previous
program = Program
remove = Remove { $what }
resume = Resume
run = Run
save = Save
search = Search
step = Step
page-of = page { $page } of { $pages }
speed = Play at { $speed } steps a second
faults = { $count ->
    [one] The course has a fault
   *[other] The course has { $count } faults
}
files-programs = Programs and replays

## Home and contents

home-start = Start learning
home-continue = Continue: { $page }
home-promise = Run real Python, then rewind it to see why anything happened.
home-tally = { $done } done · { $tried } tried · { $untouched } to go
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
editor-name = Code of { $name }
editor-set-up = Set-up
editor-lines = { $count } lines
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
console-more = … and { $count } more
status-not-run = Press Run to try it, or Step to go line by line.
status-stale = Edited since this run.
status-replay = Replay
status-on-line = on line { $line }
status-mend = Mend it for me
status-turns = Turns
status-more-turns = Later turns were not recorded.
status-budget = Paused after { $steps } steps, the most that can be recorded. The marked loop is still going round. Does it ever end?
status-go-on = Go on without recording

## Stepping

timeline = Timeline
timeline-help = Drag to rewind. Ticks mark output, triangles input, and crosses errors.
position = step { $step } of { $steps }
position-end = after { $steps } steps
transport-live = Playing. Press Escape to pause, or drag the timeline to rewind.
transport-waiting = The program is waiting for you to type in the console.
transport-paused = Paused. Resume to play on, or drag the timeline to rewind.
transport-running = Running…
transport-unrecorded = Running without recording…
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
conditions = Stop when…
condition-help = Write `board[1][1] changes` or `top is 0`. Running and playing then stop there.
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
pictures-variables = Variables
pictures-show-as = Show { $name } as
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
view-wrong-shape = This value is the wrong shape for the picture “{ $picture }”.
cell-read = (read)
cell-written = (written)
cell-member = member
cell-in-grid = row { $row }, column { $column }: { $value }
cell-in-row = index { $index }: { $value }
frame-global = Global
variable-picture = Show a picture of { $name }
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
calls-follow = Follow
calls-open = Open all
calls-fold = Fold
calls-pruned = { $count } pruned
calls-help = Click to fold or open. Double-click to go there.
history-of = History of { $name }
history-none = It never changes.
history-at-step = line { $line }, step { $step }
history-in-frame = line { $line }, frame { $frame }
sketch-canvas = The sketch's canvas at frame { $frame }
sketch-live = Playing
sketch-paused = Frame { $frame }
sketch-replaying = Replaying: frame { $frame }

## Exercises

kind-function = Write a function
kind-program = Write a program
kind-mend = Mend the bug
kind-predict-output = Predict the output
kind-predict-value = Predict
kind-gaps = Fill the gaps
kind-order = Put in order
kind-choice = Choose one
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
finding-correct-but-slow = Correct on { $cases } cases. On the very largest your way takes too long to wait for.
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
finding-argument-refused = After { $subject }, `{ $argument }` is `{ $actual }`. { $reason }
finding-changed = { $subject } changed `{ $argument }`, which it should leave as it was.
finding-wrong-argument = After { $subject }, `{ $argument }` should be `{ $expected }`, but it is `{ $actual }`.
finding-shared = { $subject } looks right, but some of its parts are one and the same list, dictionary or set. Changing one would change the others too.
finding-shared-argument = After { $subject }, `{ $argument }` looks right, but some of its parts are one and the same list, dictionary or set. Changing one would change the others too.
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
lookalike = The `{ $typed }` that you typed is { $name }, which only looks like `{ $meant }`. Type it again.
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
slip-few-lines = Right so far, but the program prints more.
slip-many-lines = That starts well, but the program prints fewer lines.

## A class

class = Your class
class-checking = Checking answers: { $done } of { $total }
class-help = Point at a mark to read its verdict. Click one to step through that code.
class-mistakes = Commonest mistakes
class-mistake = { $title } · { $count ->
    [one] 1 student
   *[other] { $count } students
}

## Notices

notice-saved = Saved { $path }
notice-always-saved = Your work is saved as you type.
notice-no-program = Open a page or a program first.
notice-replay-edited = The run is the one that was saved. The editor has the changes you made to it.
notice-replay-differs = This replay no longer matches: the program does not print and draw what it did when it was saved. Another version of Playtrace may have run it differently.
notice-run-first = Run the program first.
notice-exported = Exported your progress, with { $count } answers and edits.
notice-imported = Imported the progress, with { $count } newer answers and edits.
notice-pinned = Pinned { $name }. Open or edit a program, then choose Compare.
notice-nothing-to-compare = Edit this program, or pin another, and then compare.
notice-motion-off = Animation is off.
notice-motion-on = Animation is on.
notice-no-reload = The course will not reload by itself: { $cause }

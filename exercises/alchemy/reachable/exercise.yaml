kind: function
title: How far can you get?
function: reachable
task: |
  Write `reachable(book, start)`. It returns every element that a player could end up with, if they began with the names in the list `start`. Include those names too. Give each name once, in any order.

  `book` holds each recipe both ways round, and `for pair in book:` visits its keys. An element can be mixed with itself. Leave `book` and `start` as they were.
views:
  - {show: dict, of: book}
hints:
  - Play as a patient person would. Try every recipe you have the ingredients for, and keep what you make.
  - A new discovery may unlock a recipe that you have already passed. When is it safe to stop?
  - Copy `start`. Go through the whole book, adding each new product whose ingredients you have. Repeat until a whole trip adds nothing.
mistakes:
  one-trip: You go through the book only once. A late discovery can unlock an earlier recipe, so repeat until nothing new turns up.
  one-ingredient: A recipe needs both of its ingredients. Test each one with its own `in`, and join the tests with `and`.
  changes-start: "`found = start` makes an alias, so you are adding to the caller's list. Begin with a copy."
explanation: Repeating until nothing changes is a useful trick. The same idea finds every town you can drive to, or every room you can reach in a maze.

title: Pierwsza lepsza trasa
task: Funkcja `quickest_times(roads, start)` powinna zwracać słownik z najkrótszym czasem dla każdego miasta, do którego da się dotrzeć. Niektóre jej czasy są za długie. Napraw ją.
explanation: Przeszukiwanie wszerz może zaufać pierwszej znalezionej trasie. Algorytm Dijkstry może zaufać czasowi dopiero wtedy, gdy wyjdzie on z kopca.
hints:
  - Prześledź wywołanie pod swoją funkcją i obserwuj `best["B"]`. Czy da się dotrzeć szybciej niż bezpośrednią drogą?
  - Pierwsza znaleziona trasa do miasta nie musi być najlepsza. Kiedy `best` powinien się zmieniać?
  - Wchodź do `if`, gdy miasto jest nowe **lub** gdy `total < best[other]`.
mistakes:
  no-new-towns: Nowe miasto nie ma w `best` wpisu, z którym można by porównywać. Zostaw `other not in best` i daj ten warunek na początek.
  not-passed-on: Zapisujesz lepszy czas, ale nie odkładasz go na kopiec. Dalsze miasta też muszą się o nim dowiedzieć.
  one-road: Porównujesz czas jednej drogi z czasem całej trasy. Porównuj `total`.
original: 7c01f6e2c76d5c3d

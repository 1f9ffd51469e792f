title: Czy kolejność ma znaczenie?
task: Załóżmy, że najpierw wykonuje się `node.next = new`, a dopiero potem `new.next = node.next`. Co będzie po 8?
options:
  - id: The 9, just as before.
    text: Liczba 9, tak jak przedtem.
    reason: Pierwsza linia nadpisała już jedyne łącze do 9.
  - id: The 8 itself.
    text: Sama liczba 8.
    reason: W tym momencie `node.next` to już nowy węzeł, więc łączy się on sam ze sobą. Liczby 9, 12 i 15 przepadają.
  - id: Nothing. Its link would be `None`.
    text: Nic. Jej łączem będzie `None`.
    reason: Na początku to `None`, ale druga linia je zmienia. Czym jest wtedy `node.next`?
  - id: The 7.
    text: Liczba 7.
    reason: Do tego trzeba by `new.next = node`. Ta linia kopiuje `node.next`, które właśnie się zmieniło.
original: 8354d074a101e8ff

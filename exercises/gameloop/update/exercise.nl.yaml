title: Schrijf de spelregels
task: |
  Schrijf `update(status, secret, guess)`. De functie geeft de volgende toestand terug: een tuple met de nieuwe status en hetzelfde geheime getal.

  | Aanroep | Geeft terug |
  |---|---|
  | `update(None, 5, 7)` | `("lower", 5)` |
  | `update(None, 5, 3)` | `("higher", 5)` |
  | `update(None, 5, 5)` | `("win", 5)` |
  | `update(None, 5, None)` | `("end", 5)` |

  De gok kan elk geheel getal zijn, of `None`. De oude status maakt niet uit.
explanation: In je functie staat geen `input` en geen `print`. Daarom kon ze in een oogwenk zo vaak worden uitgeprobeerd, zonder dat iemand iets typte.
hints:
  - Er zijn vier uitkomsten, dus je hebt vier takken nodig. Elke tak bepaalt de nieuwe status.
  - Test eerst `guess is None`. Python kan niet zeggen of `None` lager is dan een getal.
  - Begin met `if guess is None:` en zet daaronder `status = "end"`. Gebruik `elif secret < guess:` voor `"lower"`, en voeg de andere twee toe. Sluit af met `return status, secret`.
mistakes:
  backwards: Je aanwijzingen zijn verkeerd om. `"lower"` betekent dat het geheime getal lager is dan de gok.
  status-only: Je geeft alleen de status terug. Geef de hele toestand terug, zoals in `return status, secret`.
  none-too-late: Je vergelijkt de gok met het geheime getal terwijl de gok nog `None` kan zijn. Test allereerst `guess is None`.
  zero-quits: Als iemand 0 gokt, stopt je spel. `not guess` is waar voor `None`, maar ook voor 0. Test dus `guess is None`.
original: 00db7fcc768e2377

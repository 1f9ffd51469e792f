title: Vertel het de speler
task: |
  Schrijf `render(status, secret)`. De functie print één regel en geeft niets terug. Dit zijn de regels als het geheime getal 5 is.

  | Status | Print |
  |---|---|
  | `None` | `I am thinking of a number from 1 to 10.` |
  | `"lower"` | `My number is lower.` |
  | `"higher"` | `My number is higher.` |
  | `"win"` | `You win! It was 5` |
  | `"end"` | `Goodbye! It was 5` |

  Bij elke andere status werpt de functie een `ValueError` op.
explanation: Alles wat de speler van het spel ziet, staat nu bij elkaar. Je zou het kunnen vertalen zonder aan één spelregel te komen.
hints:
  - "De functie heeft dezelfde vorm als `show_face`: vijf takken en dan een `else`."
  - '`print("It was", secret)` print de woorden, een spatie en het getal.'
  - Voeg een `elif` toe voor `"higher"`, voor `"win"` en voor `"end"`. Schrijf onder `else:` de regel `raise ValueError("Unknown status")`.
mistakes:
  stays-quiet: Een onbekende status glipt er ongemerkt doorheen. Sluit af met een `else` die `raise` gebruikt. Een waarschuwing printen is niet genoeg.
  always-five: Je functie zegt 5, wat het geheime getal ook is. Print de variabele `secret`.
  returns-text: Je geeft de woorden terug, dus de speler ziet ze nooit. Laten zien is juist de taak van deze functie, dus gebruik `print`.
  quoted-none: '`"None"` tussen aanhalingstekens is tekst, en dat is niet hetzelfde als `None`. Test `status is None`.'
original: 86892eab82d73c81

title: Wiens taak is het?
task: "Het kikkerspel heeft een nieuwe spelregel nodig: een kikker die op 5 landt, glijdt terug naar 2. Dat moet voor elke speler gelden, ook voor een bot. Waar hoort die spelregel thuis?"
explanation: Probeer het maar! Het kost twee regels. Druk daarna op **Uitvoeren** en land op 5.
options:
  - id: In `init`
    text: In `init`
    reason: "`init` wordt één keer uitgevoerd, vóór de eerste sprong. Die functie komt nooit te weten waar de kikker landt."
  - id: In `process_input`
    text: In `process_input`
    reason: Die functie gaat alleen na wat de speler wil doen. Een bot vervangt die functie, en zou dus aan de spelregel ontsnappen.
  - id: In `render`
    text: In `render`
    reason: "`render` kan wel zeggen dat de kikker is uitgegleden, maar laat de toestand alleen zien. De kikker zou nog steeds op 5 zitten."
  - id: In `update`
    text: In `update`
    reason: Spelregels maken van de ene toestand de volgende, en dat is de taak van `update`. Geen enkele andere functie hoeft te veranderen.
original: 899ff26069329646

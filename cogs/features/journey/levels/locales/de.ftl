journey-region-grasslands = Das Grasland

journey-first-grass = Erstes Gras
journey-first-grass-about = Grase auf beiden 🌿 und lande dann genau auf 🏁.
journey-first-grass-feat = Schubs Ticktock zweimal zurück und gewinne

journey-turn-back = Kehr um
journey-turn-back-about = Du bist fast da, hast aber ein 🌿 ausgelassen und musst noch einmal zurück.
journey-turn-back-feat = Gewinne, ohne freiwillig zu schubsen

journey-green-patch = Der grüne Fleck
journey-green-patch-about = Bleib nah bei den drei 🌿, dann macht dich fast jede Karte satt.
journey-green-patch-feat = Grase die drei 🌿 von links nach rechts ab und gewinne

journey-keep-away = Finger weg
journey-keep-away-about = Turbo ist an einem 🌿 vorbeigerast und muss zurück, also schubs, sobald es knapp wird.
journey-keep-away-feat = Gewinne mit mindestens 5 Feldern Vorsprung

journey-last-bite = Der letzte Bissen
journey-last-bite-about = Das zweite 🌿 wächst direkt vor 🏁, und ohne es kommt niemand ins Ziel.
journey-last-bite-feat = Schubs Turbo dreimal vor und gewinne

journey-long-meadow = Die lange Wiese
journey-long-meadow-about = Zwei Punkte reichen hier nicht, denn du musst alle vier 🌿 abgrasen.
journey-long-meadow-feat = Gewinne mit nur einem Feld Vorsprung

journey-region-rivers = Die Flüsse

journey-first-river = Der erste Fluss
journey-first-river-about = Schubs Jackpot in den 🌊, dann ziehst du zweimal hintereinander.
journey-first-river-feat = Schubs Jackpot zweimal in den 🌊 und gewinne

journey-splash = Platsch!
journey-splash-about = Wer kurz vor einem 🌊 wartet, kann hineingeschubst werden, also trödle nicht.
journey-splash-feat = Gewinne, ohne nass zu werden

journey-riverbank = Am Ufer
journey-riverbank-about = Alles 🌿 wächst am Ufer, nur einen Schubs vom 🌊 entfernt.
journey-riverbank-feat = Gewinne, ohne Rusty freiwillig in den 🌊 zu schubsen

journey-far-bank = Das andere Ufer
journey-far-bank-about = Auch das 🌿 hinter dem Fluss ist Pflicht, und ein Schubs kann Rusty daran vorbeitragen.
journey-far-bank-feat = Gewinne, ohne Rusty freiwillig zurückzuschubsen

journey-no-way-back = Kein Zurück
journey-no-way-back-about = Rusty hat den ersten 🌊 für immer hinter sich, also musst du am zweiten aufholen.
journey-no-way-back-feat = Gewinne, bevor Rusty den zweiten 🌊 überquert

journey-delta = Das Delta
journey-delta-about = Drei 🌊 liegen vor dir, und über keinen davon kann Bumper dich zurückschubsen.
journey-delta-feat = Spring mit Absicht in einen 🌊 und gewinne trotzdem

journey-region-wilds = Die Wildnis

journey-thorns = Dornen
journey-thorns-about = Das 🌿 gibt dir gerade genug Punkte, und ein ⭐ kann dir einen nehmen.
journey-thorns-feat = Gewinne, ohne freiwillig ein frisches ⭐ zu betreten

journey-bad-gift = Ein faules Geschenk
journey-bad-gift-about = Bumper hat keinen Punkt übrig, also kann ein Schubs auf ein ⭐ mehr schaden als einer zurück.
journey-bad-gift-feat = Schubs Bumper zweimal auf ein frisches ⭐ und gewinne

journey-hungry = Hunger
journey-hungry-about = Euch fehlt beiden ein Punkt, und diesmal gibt es ihn nur auf einem ⭐.
journey-hungry-feat = Gewinne, ohne freiwillig zurückzugehen

journey-the-rains = Der Regen
journey-the-rains-about = Du hast keine Punkte, aber grase das letzte 🌿 ab, und der Regen lässt es nachwachsen.
journey-the-rains-feat = Gewinne, ohne freiwillig ein frisches ⭐ zu betreten

journey-feast = Das Festmahl
journey-feast-about = Hier gibt es 🌿 im Überfluss, also kannst du dir ein ⭐ ausnahmsweise leisten.
journey-feast-feat = Betritt beide ⭐ selbst und gewinne

journey-crocodile-creek = Der Krokodilbach
journey-crocodile-creek-about = Verlierst du zwischen den beiden 🌊 einen Punkt, sitzt du in Bytes Jagdrevier fest.
journey-crocodile-creek-feat = Schubs Byte dreimal in einen 🌊 und gewinne

journey-region-night = Die Nacht

journey-dusk = Dämmerung
journey-dusk-about = Du musst 🏁 nicht erreichen, denn wer bei Einbruch der Nacht vorn liegt, gewinnt.
journey-dusk-feat = Gewinne, ohne Memo freiwillig zurückzuschubsen

journey-by-a-whisker = Um Haaresbreite
journey-by-a-whisker-about = Die Zeit reicht kaum für den Fluss, und bei Gleichstand zählen die Punkte.
journey-by-a-whisker-feat = Gewinne mit höchstens einem Feld Vorsprung

journey-hold-the-lead = Bleib vorn
journey-hold-the-lead-about = Du liegst 16 Züge vor der Nacht vorn, und jeder überquerte 🌊 sichert deinen Vorsprung.
journey-hold-the-lead-feat = Überquere noch zwei 🌊 und gewinne

journey-home-by-dark = Vor der Nacht daheim
journey-home-by-dark-about = Diese Strecke ist kurz genug fürs Ziel, also lauf los oder warte auf die Nacht.
journey-home-by-dark-feat = Erreiche 🏁 vor Einbruch der Nacht

journey-last-light = Das letzte Licht
journey-last-light-about = Radar liegt vorn und irrt nie, aber jeder Schubs in einen 🌊 stiehlt einen der letzten Züge.
journey-last-light-feat = Schubs Radar zweimal in einen 🌊 und gewinne

journey-great-migration = Die große Wanderung
journey-great-migration-about = Gras, Flüsse, Glücksfelder und die Nacht stehen zwischen dir und dem Sieg über Radar.
journey-great-migration-feat = Erreiche 🏁 vor Einbruch der Nacht

rival-add = Rivalen dazuholen
rival-swap = Rivalen einwechseln
refusal-rival-locked = Du kannst nur Rivalen dazuholen, die du schon besiegt hast.

rival-ticktock-greeting = „Man hat mich am Dienstag aufgezogen. Da bin ich.“
rival-ticktock-won = „Oh. Schon vorbei? Ich wurde gerade warm.“
rival-ticktock-lost = „Gut gelaufen. Geh ruhig vor, ich komme nach.“
migration-style-ticktock = Schubst nur, wenn es sein muss.
choppa-style-ticktock = Spielt seine Karte nie.

rival-turbo-greeting = „Auf die Plätze, fertig … ups, bin schon weg.“
rival-turbo-won = „Erster! Wozu war eigentlich das Gras?“
rival-turbo-lost = „Aber ich war doch so schnell!“
migration-style-turbo = Rennt vorwärts, wann immer es geht.
choppa-style-turbo = Spielt seine Karte bei der ersten Gelegenheit.

rival-jackpot-greeting = „Ich habe ein System. Es heißt Glück.“
rival-jackpot-won = „Ha! Das System funktioniert!“
rival-jackpot-lost = „Doppelt oder nichts? Nichts hätte ich da.“
migration-style-jackpot = Kann keinem Glücksfeld widerstehen.
choppa-style-jackpot = Kann keiner Abkürzung widerstehen.

rival-rusty-greeting = „Ist das Wasser? Von Wasser war nie die Rede.“
rival-rusty-won = „Gewonnen, und alle Schrauben sind trocken!“
rival-rusty-lost = „Glückwunsch. Hat jemand ein Handtuch?“
migration-style-rusty = Meidet Flüsse um jeden Preis.
choppa-style-rusty = Meidet Fallen um jeden Preis.

rival-bumper-greeting = „Ich wurde mit Horn und ohne Bremse geliefert.“
rival-bumper-won = „Die Beulen tun mir leid. Ein bisschen.“
rival-bumper-lost = „So fühlt sich Schubsen also an.“
migration-style-bumper = Schubst dich liebend gern zurück.
choppa-style-bumper = Spielt seine Karte so früh wie möglich gegen dich.

rival-byte-greeting = „Komm nur rein. Das Wasser ist herrlich.“
rival-byte-won = „Köstlich. Das Spiel, meine ich.“
rival-byte-lost = „Die Tränen sind echt. Echtes Kühlwasser.“
migration-style-byte = Lauert darauf, dich in den Fluss zu schubsen.
choppa-style-byte = Hebt seine Karte gern bis spät im Rennen auf.

rival-memo-greeting = „Ich erinnere mich an jedes Spiel. Auf ein neues.“
rival-memo-won = „Genau wie in Spiel 4812.“
rival-memo-lost = „Das vergesse ich nie. Kann ich gar nicht.“
migration-style-memo = Macht nur kleine Fehler.
choppa-style-memo = Macht nur kleine Fehler.

rival-radar-greeting = „Von hier oben sehe ich jedes Ende.“
rival-radar-won = „Das sah ich schon von Weitem.“
rival-radar-lost = „Ich war fehlerlos, und doch gewinnst du. Flieg hoch.“
migration-style-radar = Spielt auf jedem gelösten Brett perfekt.
choppa-style-radar = Wählt stets die beste Chance, die er sieht.

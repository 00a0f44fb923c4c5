rival-add = Añadir un rival
rival-swap = Cambiar IA por rival
refusal-rival-locked = Solo puedes añadir a un rival al que ya hayas vencido.

rival-ticktock-greeting =
    { $number ->
       *[0] «Me dieron cuerda el martes. Ya llegué.»
        [1] «Salí ayer para llegar a tiempo.»
        [2] «Sin prisa. Me traje la casa.»
    }
rival-ticktock-won = «Oh. ¿Ya acabó? Apenas estaba calentando.»
rival-ticktock-lost = «Buena carrera. Sigue, que ya te alcanzo.»
migration-style-ticktock = Solo empuja si no hay otra.
choppa-style-ticktock = Nunca juega su carta.

rival-turbo-greeting =
    { $number ->
       *[0] «Preparados, listos… perdón, ya salí.»
        [1] «¿Reglas? Cuéntamelas por el camino.»
        [2] «Estas rayas son de carreras.»
    }
rival-turbo-won = «¡Gané! ¿Me perdí algo por el camino?»
rival-turbo-lost = «¡Pero si iba rapidísimo!»
migration-style-turbo = Corre hacia delante siempre que puede.
choppa-style-turbo = Juega su carta a la primera ocasión.

rival-jackpot-greeting =
    { $number ->
       *[0] «Tengo un sistema. Se llama suerte.»
        [1] «Hoy es mi día. Ayer también.»
        [2] «Te apuesto una trufa a que gano.»
    }
rival-jackpot-won = «¡Ja! ¡El sistema funciona!»
rival-jackpot-lost = «¿Doble o nada? Nada es lo que tengo.»
migration-style-jackpot = No se resiste a una casilla de azar.
choppa-style-jackpot = No se resiste a un atajo.

rival-rusty-greeting =
    { $number ->
       *[0] «¿Eso es agua? Nadie habló de agua.»
        [1] «¿Ese chirrido? Son mis rodillas.»
        [2] «¿Eso es una nube? Démonos prisa.»
    }
rival-rusty-won = «¡Gané, y con los tornillos secos!»
rival-rusty-lost = «Felicidades. ¿Alguien tiene una toalla?»
migration-style-rusty = Evita los ríos a toda costa.
choppa-style-rusty = Evita las trampas a toda costa.

rival-bumper-greeting =
    { $number ->
       *[0] «Vine de fábrica con cuerno y sin frenos.»
        [1] «Tú primero. En serio, ponte justo ahí.»
        [2] «Yo no empujo. Ayudo con firmeza.»
    }
rival-bumper-won = «Siento las abolladuras. Un poquito.»
rival-bumper-lost = «Así que esto se siente cuando te empujan.»
migration-style-bumper = Le encanta empujarte hacia atrás.
choppa-style-bumper = Juega su carta contra ti en cuanto puede.

rival-byte-greeting =
    { $number ->
       *[0] «Métete. El agua está buenísima.»
        [1] «No me hagas caso. Soy un tronco.»
        [2] «Llegas justo para el almuerzo.»
    }
rival-byte-won = «Deliciosa. La partida, digo.»
rival-byte-lost = «Son lágrimas de verdad. De anticongelante.»
migration-style-byte = Acecha para empujarte al río.
choppa-style-byte = Suele guardar su carta para el final.

rival-memo-greeting =
    { $number ->
       *[0] «Recuerdo cada partida. Sumemos una.»
        [1] «Una vez me equivoqué. Era lunes.»
        [2] «Tómate tu tiempo. Yo tomo notas.»
    }
rival-memo-won = «Igual que en la partida 4812.»
rival-memo-lost = «No lo olvidaré. No puedo.»
migration-style-memo = Solo comete errores pequeños.
choppa-style-memo = Solo comete errores pequeños.

rival-radar-greeting =
    { $number ->
       *[0] «Desde aquí arriba veo todos los finales.»
        [1] «Vas a necesitar suerte. Lo he comprobado.»
        [2] «Muéstrame lo mejor. Sabré reconocerlo.»
    }
rival-radar-won = «Lo vi venir desde muy lejos.»
rival-radar-lost = «No fallé ni una vez, y aun así ganaste. Vuela alto.»
migration-style-radar = Juega perfecto en todo tablero resuelto.
choppa-style-radar = Siempre elige la mejor opción que ve.

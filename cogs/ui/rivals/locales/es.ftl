rival-add = Añadir un rival
rival-swap = Cambiar IA por rival
refusal-rival-locked = Solo puedes añadir a un rival al que ya hayas vencido.

rival-ticktock-greeting = «Me dieron cuerda el martes. Ya llegué.»
rival-ticktock-won = «Oh. ¿Ya acabó? Apenas estaba calentando.»
rival-ticktock-lost = «Buena carrera. Sigue, que ya te alcanzo.»
migration-style-ticktock = Solo empuja si no hay otra.
choppa-style-ticktock = Nunca juega su carta.

rival-turbo-greeting = «Preparados, listos… perdón, ya salí.»
rival-turbo-won = «¡Gané! ¿Y para qué era la hierba?»
rival-turbo-lost = «¡Pero si iba rapidísimo!»
migration-style-turbo = Corre hacia delante siempre que puede.
choppa-style-turbo = Juega su carta a la primera ocasión.

rival-jackpot-greeting = «Tengo un sistema. Se llama suerte.»
rival-jackpot-won = «¡Ja! ¡El sistema funciona!»
rival-jackpot-lost = «¿Doble o nada? Nada es lo que tengo.»
migration-style-jackpot = No se resiste a una casilla de azar.
choppa-style-jackpot = No se resiste a un atajo.

rival-rusty-greeting = «¿Eso es agua? Nadie habló de agua.»
rival-rusty-won = «¡Gané, y con los tornillos secos!»
rival-rusty-lost = «Felicidades. ¿Alguien tiene una toalla?»
migration-style-rusty = Evita los ríos a toda costa.
choppa-style-rusty = Evita las trampas a toda costa.

rival-bumper-greeting = «Vine de fábrica con cuerno y sin frenos.»
rival-bumper-won = «Siento las abolladuras. Un poquito.»
rival-bumper-lost = «Así que esto se siente cuando te empujan.»
migration-style-bumper = Le encanta empujarte hacia atrás.
choppa-style-bumper = Juega su carta contra ti en cuanto puede.

rival-byte-greeting = «Métete. El agua está buenísima.»
rival-byte-won = «Deliciosa. La partida, digo.»
rival-byte-lost = «Son lágrimas de verdad. De anticongelante.»
migration-style-byte = Acecha para empujarte al río.
choppa-style-byte = Suele guardar su carta para el final.

rival-memo-greeting = «Recuerdo cada partida. Sumemos una.»
rival-memo-won = «Igual que en la partida 4812.»
rival-memo-lost = «No lo olvidaré. No puedo.»
migration-style-memo = Solo comete errores pequeños.
choppa-style-memo = Solo comete errores pequeños.

rival-radar-greeting = «Desde aquí arriba veo todos los finales.»
rival-radar-won = «Lo vi venir desde muy lejos.»
rival-radar-lost = «No fallé ni una vez, y aun así ganaste. Vuela alto.»
migration-style-radar = Juega perfecto en todo tablero resuelto.
choppa-style-radar = Siempre elige la mejor opción que ve.

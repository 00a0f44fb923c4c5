podium-heading = El podio: { $game }
podium-of-tournament = Torneo
podium-of-league = Temporada de liga
podium-score = { $points } por { $record }
podium-others = y { $count } más
podium-crown = Quien gana lleva la corona hasta el próximo podio de este juego.
podium-picture = Un podio de ganadores.
podium-step = Puesto { $place }: { $player }.

title-now = Tiene la corona de { $game }
title-of-month =
    { $count ->
        [one] Ganó **{ $count }** mes de { $game }
       *[other] Ganó **{ $count }** meses de { $game }
    }
title-of-tournament =
    { $count ->
        [one] Ganó **{ $count }** torneo de { $game }
       *[other] Ganó **{ $count }** torneos de { $game }
    }
title-of-league =
    { $count ->
        [one] Ganó **{ $count }** liga de { $game }
       *[other] Ganó **{ $count }** ligas de { $game }
    }

champions-title = Campeones
champions-rule = El campeón de un juego es quien ganó aquí su último mes, torneo o temporada de liga. Lleva una corona en los tableros.
champions-channel-about = ¿Dónde publico el podio de cada mes?
champions-no-channel = En ningún sitio
champions-months-posted = El podio de cada mes se publica en { $channel }.
champions-months-unposted = Puedo publicar el podio de cada mes.
champions-channel-deleted = El canal del podio del mes se ha eliminado. Elige otro.
champions-channel-lacks = Para publicar el podio del mes necesito estos permisos en su canal: { $permissions }.
champions-no-pictures = Con «Adjuntar archivos» en ese canal, el podio tendría una imagen.
champions-role-about = ¿Qué rol paso de un campeón al siguiente? No debe tener ningún permiso.
champions-role-wanted = Con el permiso «Gestionar roles» podría pasar un rol de un campeón al siguiente.
champions-role-would-add = Pasaría un rol de un campeón al siguiente.
champions-role-held = Los campeones reciben { $role }.
champions-no-role = Ningún rol
champions-make-role = Crear un rol nuevo
champions-role-name = Campeón
champions-audit = El rol del campeón
champions-left =
    { $count ->
        [one] { $player } ha dejado el servidor, así que no pude darle el rol.
       *[other] { $player } han dejado el servidor, así que no pude darles el rol.
    }
champions-still-holding = Un campeón anterior aún tiene el rol. Para quitárselo necesito «Gestionar roles» y un rol más alto.
refusal-champions-channel = No puedo publicar en { $channel }. Necesito allí estos permisos: { $permissions }.
refusal-champions-no-server = Discord no me muestra este servidor ahora. Inténtalo de nuevo más tarde.
refusal-role-no-permission = No puedo dar el rol sin el permiso «Gestionar roles».
refusal-role-deleted = El rol se ha eliminado. Elige otro, o deja que cree uno nuevo.
refusal-role-not-givable = Discord decide por sí mismo quién tiene ese rol. Elige otro.
refusal-role-too-high = Solo puedo dar roles que estén por debajo del mío. Sube el mío en la lista de roles del servidor.
refusal-role-powers = El rol tiene permisos, así que no lo daré. Quítalos todos, o deja que cree un rol nuevo.
refusal-role-overwrites = Un canal tiene permisos propios para el rol, así que no lo daré. Quítalos, o deja que cree un rol nuevo.
refusal-role-unseen = Hay canales que no veo, así que no puedo comprobar que el rol no los abra. Deja que cree un rol nuevo.
refusal-role-not-yours = Solo puede elegir el rol quien podría darlo a mano. Necesitas «Gestionar roles» y un rol más alto.
refusal-role-not-made = Discord no ha creado el rol. Si el servidor no tiene ya demasiados, inténtalo más tarde.

FK:
  migration:
    newer: "This world's data is in format {world}, and this version of Four Kingdoms reads only up to {system}. Update the system. Until then nothing in the world can be changed. | Данные этого мира записаны в формате {world}, а эта версия «Четырёх царств» читает форматы не новее {system}. Обновите систему. До тех пор в мире ничего нельзя изменить."
    needsGm: The system has been updated, and the world's data will follow when a GM joins. Until then nothing can be changed. | Система обновилась, а данные мира обновятся, когда войдёт ведущий. До тех пор ничего нельзя изменить.
    underWay: The world's data is being updated. Nothing can be changed until that is done. | Данные мира обновляются. Пока это не закончится, ничего нельзя изменить.
    progress: "Updating the world's data: {done} of {total} | Обновление данных мира: {done} из {total}"
    done: The world's data is up to date. | Данные мира обновлены.
    stopped: "The update of the world's data has stopped, and will go on when you reload. Nothing is lost. {reason} | Обновление данных мира остановлено и продолжится после перезагрузки. Ничего не потеряно. {reason}"
  refusal:
    migrationStep: "The system could not read some old data ({message}). Please report this. | Система не смогла прочесть часть старых данных ({message}). Пожалуйста, сообщите об этом."
    migrationRefused: "Foundry would not save: {names}. Switch modules off, or export and delete these. | Foundry отказался сохранить: {names}. Отключите модули либо экспортируйте и удалите эти записи."

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="uk">
  <context>
    <name>MineRisk</name>
    <message>
      <source>'{column}' holds yes and no, but may not be a method. Name the methods in METHOD_FIELDS, from: {columns}.</source>
      <translation>'{column}' містить «так» і «ні», але може не бути методом. Укажіть методи в METHOD_FIELDS з-поміж таких: {columns}.</translation>
    </message>
    <message>
      <source>'{field}' is '{value}'. Use mine, nombo, unidentified or a blank.</source>
      <translation>«{field}» має значення «{value}». Вкажіть mine, nombo, unidentified або залиште порожнім.</translation>
    </message>
    <message>
      <source>'{field}' is '{value}'. Use yes or no.</source>
      <translation>«{field}» має значення «{value}». Вкажіть yes або no.</translation>
    </message>
    <message>
      <source>'{field}' is '{value}'. Use yes, no or a blank.</source>
      <translation>«{field}» має значення «{value}». Вкажіть yes, no або залиште порожнім.</translation>
    </message>
    <message>
      <source>'{field}' is blank. Use yes or no.</source>
      <translation>Поле «{field}» порожнє. Вкажіть yes або no.</translation>
    </message>
    <message>
      <source>'{file}' belongs to this project's layers. Choose another name or folder.</source>
      <translation>«{file}» належить до шарів цього проєкту. Виберіть іншу назву або теку.</translation>
    </message>
    <message>
      <source>'{file}' cannot be opened any more.</source>
      <translation>'{file}' більше не вдається відкрити.</translation>
    </message>
    <message>
      <source>'{file}' cannot be replaced: {reason}. Remove its layer from the project and close it in other programs, or choose another name.</source>
      <translation>Не вдається замінити «{file}»: {reason}. Вилучіть його шар із проєкту й закрийте файл в інших програмах або виберіть іншу назву.</translation>
    </message>
    <message>
      <source>'{file}' cannot be written: {reason}</source>
      <translation>Не вдається записати «{file}»: {reason}</translation>
    </message>
    <message>
      <source>'{file}' ends in the middle of line {line}, so it may have been cut short. Get a whole copy or, if it is whole, end it with a line break.</source>
      <translation>'{file}' закінчується посеред рядка {line}, тож його могло бути обрізано. Отримайте повну копію або, якщо файл повний, завершіть його розривом рядка.</translation>
    </message>
    <message>
      <source>'{file}' exists. To replace it, type its name with the ending.</source>
      <translation>'{file}' уже існує. Щоб замінити його, введіть його назву з розширенням.</translation>
    </message>
    <message>
      <source>'{file}' holds several layers or sheets: {layers}. Add the ones you mean to the project, or name one as in '{file}|layername={first}'.</source>
      <translation>«{file}» містить кілька шарів або аркушів: {layers}. Додайте потрібні до проєкту або вкажіть один так: '{file}|layername={first}'.</translation>
    </message>
    <message>
      <source>'{file}' is a folder, not a file.</source>
      <translation>«{file}» — це тека, а не файл.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short, so some features of '{layer}' cannot be read. Get a whole copy of the file. GDAL says: {reason}</source>
      <translation>'{file}' пошкоджено або обрізано, тож деякі об'єкти '{layer}' неможливо прочитати. Отримайте повну копію файлу. GDAL повідомляє: {reason}</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: it declares {declared} features, but only {read} can be read. Get a whole copy of the file.</source>
      <translation>'{file}' пошкоджено або обрізано: заявлено об'єктів: {declared}, але прочитати можна лише {read}. Отримайте повну копію файлу.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: it ends in the middle of a feature. Get a whole copy of the file.</source>
      <translation>'{file}' пошкоджено або обрізано: він закінчується посеред об'єкта. Отримайте повну копію файлу.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: it ends in zeros. Get a whole copy of the file.</source>
      <translation>'{file}' пошкоджено або обрізано: він закінчується нулями. Отримайте повну копію файлу.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: its .dbf file has zeros in place of rows. Get a whole copy of the file.</source>
      <translation>'{file}' пошкоджено або обрізано: у його файлі .dbf замість рядків нулі. Отримайте повну копію файлу.</translation>
    </message>
    <message>
      <source>'{file}' is damaged, or is not a MineRisk model file of this kind.</source>
      <translation>Файл «{file}» пошкоджений або не є файлом моделі MineRisk цього типу.</translation>
    </message>
    <message>
      <source>'{file}' is damaged. Run the assessment again.</source>
      <translation>«{file}» пошкоджено. Запустіть оцінку ще раз.</translation>
    </message>
    <message>
      <source>'{file}' is in model format {version}, which is newer than this MineRisk reads. Update MineRisk.</source>
      <translation>«{file}» має формат моделі {version}, новіший, ніж може прочитати ця версія MineRisk. Оновіть MineRisk.</translation>
    </message>
    <message>
      <source>'{file}' is incomplete: its fields are in a .mid file, which is missing or empty. Get a whole copy of both files.</source>
      <translation>'{file}' неповний: його поля зберігаються у файлі .mid, який відсутній або порожній. Отримайте повну копію обох файлів.</translation>
    </message>
    <message>
      <source>'{file}' is incomplete: the layer '{layer}' has {shapes} shapes, but {rows} rows in its .dbf file. Get a whole copy of all the shapefile's parts.</source>
      <translation>'{file}' неповний: у шарі '{layer}' геометрій: {shapes}, а рядків у файлі .dbf: {rows}. Отримайте повну копію всіх частин шейп-файлу.</translation>
    </message>
    <message>
      <source>'{file}' is larger than the limit of {limit} MB.</source>
      <translation>Розмір «{file}» перевищує межу {limit} МБ.</translation>
    </message>
    <message>
      <source>'{file}' is not a GeoPackage or SQLite database. Give its name alone, to replace the whole file.</source>
      <translation>«{file}» не є базою даних GeoPackage або SQLite. Щоб замінити весь файл, укажіть лише його назву.</translation>
    </message>
    <message>
      <source>'{file}' is not {encoding} text. Save it as 'CSV UTF-8', or give its encoding (such as windows-1252 or UTF-16) in the advanced parameters.</source>
      <translation>«{file}» не є текстом у кодуванні {encoding}. Збережіть його як «CSV UTF-8» або вкажіть кодування (наприклад, windows-1252 чи UTF-16) у додаткових параметрах.</translation>
    </message>
    <message>
      <source>'{file}' keeps its fields as ExtendedData, which this QGIS cannot read, as its GDAL lacks LIBKML. Have the layer saved as a GeoPackage or CSV file.</source>
      <translation>'{file}' зберігає поля як ExtendedData, які цей QGIS не може прочитати, бо в його GDAL немає LIBKML. Попросіть зберегти шар як GeoPackage або CSV.</translation>
    </message>
    <message>
      <source>'{file}' lists {entries} features, but only {read} can be read. Each needs "type": "Feature", spelt just so.</source>
      <translation>У '{file}' перелічено об'єктів: {entries}, але прочитати можна лише {read}. Кожен має містити "type": "Feature", написане саме так.</translation>
    </message>
    <message>
      <source>'{file}' must end in one of {endings}.</source>
      <translation>«{file}» повинен мати одне з розширень: {endings}.</translation>
    </message>
    <message>
      <source>'{file}', line {line}: a quotation mark is out of place.</source>
      <translation>«{file}», рядок {line}: лапки стоять не на місці.</translation>
    </message>
    <message>
      <source>'{layer}' cannot be edited. Use a GeoPackage, such as 'New evidence layer' makes.</source>
      <translation>«{layer}» не можна редагувати. Використайте GeoPackage, як той, що створює «Новий шар доказів».</translation>
    </message>
    <message>
      <source>'{layer}' covers none of the prior, so nothing changed. Check its extent and CRS.</source>
      <translation>«{layer}» зовсім не покриває апріорну карту, тож нічого не змінилося. Перевірте його охоплення та СК.</translation>
    </message>
    <message>
      <source>'{layer}' does not tell which water was surveyed, so all that has a value counts as surveyed.</source>
      <translation>«{layer}» не вказує, яку акваторію обстежено, тож усе, що має значення, вважається обстеженим.</translation>
    </message>
    <message>
      <source>'{layer}' holds no record, so none is drawn or counted from it.</source>
      <translation>«{layer}» не містить жодного запису, тому з нього нічого не показано й не враховано.</translation>
    </message>
    <message>
      <source>'{layer}' is a remaining-mine map, whose cells do not add up to one object. Give it to 'Plan a search' directly, or add a new survey with 'Combine surveys' and run 'Map remaining mines' again.</source>
      <translation>«{layer}» — карта залишкових мін, комірки якої в сумі не дають одного об'єкта. Передайте її безпосередньо до «Спланувати пошук» або додайте нове обстеження через «Об'єднати обстеження» і знову запустіть «Картувати залишкові міни».</translation>
    </message>
    <message>
      <source>'{layer}' is given twice, so its contacts would count twice.</source>
      <translation>«{layer}» вказано двічі, тож його контакти було б враховано двічі.</translation>
    </message>
    <message>
      <source>'{layer}' lies far from the other inputs, and would lie among them with longitude and latitude swapped. Check the axis order of both.</source>
      <translation>'{layer}' лежить далеко від інших вхідних даних, але був би серед них, якщо поміняти місцями довготу й широту. Перевірте порядок осей в обох.</translation>
    </message>
    <message>
      <source>'{name}' is not one of the hub layers.</source>
      <translation>«{name}» не належить до опорних шарів.</translation>
    </message>
    <message>
      <source>'{parameter}' ({name}) cannot be '{value}'.</source>
      <translation>«{parameter}» ({name}) не може мати значення «{value}».</translation>
    </message>
    <message>
      <source>'{parameter}' ({name}) needs a valid value.</source>
      <translation>«{parameter}» ({name}) потребує коректного значення.</translation>
    </message>
    <message>
      <source>'{parameter}' must be a list of numbers, not '{value}'.</source>
      <translation>«{parameter}» має бути списком чисел, а не «{value}».</translation>
    </message>
    <message>
      <source>'{parameter}' must be a whole number, not {value:g}.</source>
      <translation>«{parameter}» має бути цілим числом, а не {value:g}.</translation>
    </message>
    <message>
      <source>'{parameter}' must be from {low:g} to {high:g}, not {value:g}.</source>
      <translation>«{parameter}» має бути від {low:g} до {high:g}, а не {value:g}.</translation>
    </message>
    <message>
      <source>'{parameter}' needs a file name.</source>
      <translation>«{parameter}» потребує назви файлу.</translation>
    </message>
    <message>
      <source>'{parameter}' needs a value.</source>
      <translation>«{parameter}» потребує значення.</translation>
    </message>
    <message>
      <source>'{source}' cannot be opened as '{parameter}'.</source>
      <translation>Не вдається відкрити «{source}» як «{parameter}».</translation>
    </message>
    <message>
      <source>'{step}' is no, but '{sequel}' is yes.</source>
      <translation>«{step}» має значення no, але «{sequel}» — yes.</translation>
    </message>
    <message>
      <source>'{table}' does not say which CRS its positions ({columns}) are in. {advice}</source>
      <translation>У '{table}' не вказано, у якій системі координат задано позиції ({columns}). {advice}</translation>
    </message>
    <message>
      <source>'{table}' has more than the limit of {limit:,} rows.</source>
      <translation>Кількість рядків у «{table}» перевищує межу {limit:,}.</translation>
    </message>
    <message>
      <source>'{table}' has more than the limit of {limit} features.</source>
      <translation>Кількість ознак у «{table}» перевищує межу {limit}.</translation>
    </message>
    <message>
      <source>'{table}' has no column '{column}'.</source>
      <translation>У «{table}» немає стовпця «{column}».</translation>
    </message>
    <message>
      <source>'{table}' has no geometry, and no header row with coordinate columns: latitude and longitude, easting and northing, x and y, WKT or MGRS. {advice}</source>
      <translation>У '{table}' немає ні геометрії, ні рядка заголовків зі стовпцями координат: latitude і longitude, easting і northing, x та y, WKT або MGRS. {advice}</translation>
    </message>
    <message>
      <source>'{table}' has no position in {count} of its {total} rows: {numbers}. Fill in their coordinates, or delete those rows.</source>
      <translation>У '{table}' немає позиції в {count} з {total} рядків: {numbers}. Заповніть їхні координати або видаліть ці рядки.</translation>
    </message>
    <message>
      <source>'{table}' has no row with a label of 1 or 0.</source>
      <translation>У «{table}» немає жодного рядка з міткою 1 або 0.</translation>
    </message>
    <message>
      <source>'{table}' has several columns '{column}'.</source>
      <translation>У «{table}» є кілька стовпців «{column}».</translation>
    </message>
    <message>
      <source>'{table}' has two columns named '{column}'.</source>
      <translation>У «{table}» є два стовпці з назвою «{column}».</translation>
    </message>
    <message>
      <source>'{table}' holds no features to diagnose.</source>
      <translation>У «{table}» немає ознак для діагностики.</translation>
    </message>
    <message>
      <source>'{table}' holds no mine, so no detection rate can be measured.</source>
      <translation>У «{table}» немає жодної міни, тож рівень виявлення виміряти неможливо.</translation>
    </message>
    <message>
      <source>'{table}' needs from 2 to {most} columns of methods beside the truth, each with yes or no. These were taken: {columns}.</source>
      <translation>«{table}» потребує, крім стовпця істини, стовпців методів (від 2 до {most}) зі значеннями yes або no. Взято такі: {columns}.</translation>
    </message>
    <message>
      <source>'{table}' needs one column 'range', in metres, and one 'probability'.</source>
      <translation>«{table}» потребує одного стовпця 'range' у метрах і одного 'probability'.</translation>
    </message>
    <message>
      <source>'{table}', feature {number}</source>
      <translation>«{table}», об'єкт {number}</translation>
    </message>
    <message>
      <source>'{table}', row {number}</source>
      <translation>«{table}», рядок {number}</translation>
    </message>
    <message>
      <source>'{value}' could have decimals or thousands. Save the coordinates without thousands separators, or with other than three decimals.</source>
      <translation>У «{value}» роздільник може бути десятковим або роздільником тисяч. Збережіть координати без роздільників тисяч або з кількістю десяткових знаків, відмінною від трьох.</translation>
    </message>
    <message>
      <source>'{value}' is not a known CRS.</source>
      <translation>«{value}» не є відомою СК.</translation>
    </message>
    <message>
      <source>'{value}' is not a latitude such as 42.731 or 42° 43.860' N.</source>
      <translation>«{value}» не є широтою на зразок 42.731 або 42° 43.860' N.</translation>
    </message>
    <message>
      <source>'{value}' is not a longitude such as -10.2105 or 10° 12.630' W.</source>
      <translation>«{value}» не є довготою на зразок -10.2105 або 10° 12.630' W.</translation>
    </message>
    <message>
      <source>'{value}' is not a number.</source>
      <translation>«{value}» не є числом.</translation>
    </message>
    <message>
      <source>'{value}' is not a position as KoBo and ODK write it.</source>
      <translation>'{value}' не є позицією у форматі KoBo чи ODK.</translation>
    </message>
    <message>
      <source>'{value}' is not a whole geometry in WKT. A spreadsheet may have cut it short.</source>
      <translation>'{value}' не є повною геометрією WKT. Можливо, її обрізала електронна таблиця.</translation>
    </message>
    <message>
      <source>'{value}' is not a whole geometry. A spreadsheet may have cut it short.</source>
      <translation>'{value}' не є повною геометрією. Можливо, електронна таблиця її обрізала.</translation>
    </message>
    <message>
      <source>'{value}' is not an MGRS reference such as 37U CP 12345 67890.</source>
      <translation>'{value}' не є координатами MGRS на зразок 37U CP 12345 67890.</translation>
    </message>
    <message>
      <source>'{x}' is chosen for x and '{y}' for y, which looks swapped: x runs east.</source>
      <translation>для x вибрано '{x}', а для y — '{y}', що схоже на перестановку: x спрямовано на схід.</translation>
    </message>
    <message>
      <source>(a layer that is gone)</source>
      <translation>(шар, якого вже немає)</translation>
    </message>
    <message>
      <source>1 for hazard, 0 for none, and −1 or nothing for unknown. By default it is the field 'label'.</source>
      <translation>1 — небезпека, 0 — її відсутність, −1 або порожньо — невідомо. Типово це поле 'label'.</translation>
    </message>
    <message>
      <source>1. Start here</source>
      <translation>1. Почніть звідси</translation>
    </message>
    <message>
      <source>2. Ready-made models</source>
      <translation>2. Готові моделі</translation>
    </message>
    <message>
      <source>3. Single steps at sea</source>
      <translation>3. Окремі кроки на морі</translation>
    </message>
    <message>
      <source>4. Single steps on land</source>
      <translation>4. Окремі кроки на суходолі</translation>
    </message>
    <message>
      <source>5. Clearance statistics</source>
      <translation>5. Статистика розмінування</translation>
    </message>
    <message>
      <source>6. Research tools</source>
      <translation>6. Інструменти для досліджень</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% інтервал</translation>
    </message>
    <message>
      <source>95% interval {low:,} to {high:,}</source>
      <translation>95% інтервал від {low:,} до {high:,}</translation>
    </message>
    <message>
      <source>A VIF above 5 makes a logistic regression's weights unsteady, and spreads importance over look-alikes. It does little harm to a ranking.</source>
      <translation>VIF понад 5 робить ваги логістичної регресії нестійкими й розподіляє важливість між схожими ознаками. Ранжуванню це мало шкодить.</translation>
    </message>
    <message>
      <source>A copy of '{model}' is under Models in the Processing Toolbox. Right-click it there to edit it.</source>
      <translation>Копія «{model}» міститься в розділі «Моделі» на панелі інструментів обробки. Клацніть її там правою кнопкою, щоб редагувати.</translation>
    </message>
    <message>
      <source>A detour is taken if each added kilometre saves at least this much risk. Raise it for a shorter route.</source>
      <translation>Обхід обирається, якщо кожен доданий кілометр зменшує ризик щонайменше на стільки. Збільште значення, щоб отримати коротший маршрут.</translation>
    </message>
    <message>
      <source>A field of the study may have at most {cells:,} cells and about {contacts:,} contacts.</source>
      <translation>Обмеження для одного поля дослідження: комірок — не більше {cells:,}, контактів — приблизно до {contacts:,}.</translation>
    </message>
    <message>
      <source>A file cannot be read or written: {reason}</source>
      <translation>Не вдається прочитати або записати файл: {reason}</translation>
    </message>
    <message>
      <source>A graph network needs the position of every row.</source>
      <translation>Графова мережа потребує координат кожного рядка.</translation>
    </message>
    <message>
      <source>A lateral range curve needs at least two different ranges, none of them below 0.</source>
      <translation>Крива бічної дальності потребує щонайменше двох різних дальностей, жодна з яких не менша за 0.</translation>
    </message>
    <message>
      <source>A lateral range curve needs probabilities from 0 to 1, not all of them 0.</source>
      <translation>Крива бічної дальності потребує ймовірностей від 0 до 1, не всі з яких дорівнюють 0.</translation>
    </message>
    <message>
      <source>A layer for '{parameter}' is gone. Untick it in the list to do without.</source>
      <translation>Одного з шарів для «{parameter}» вже немає. Зніміть його позначку в списку, щоб обійтися без нього.</translation>
    </message>
    <message>
      <source>A layer to record evidence in. It starts with the chosen contacts, if there are any.</source>
      <translation>Шар для запису доказів. Спочатку містить вибрані контакти, якщо вони є.</translation>
    </message>
    <message>
      <source>A line for each route.</source>
      <translation>Лінія для кожного маршруту.</translation>
    </message>
    <message>
      <source>A list is a point layer, or a CSV file or spreadsheet with coordinate columns. It may have a title above its header, semicolons, decimal commas, and positions in degrees and minutes. Its other columns are kept.</source>
      <translation>Список — це точковий шар або файл CSV чи електронна таблиця зі стовпцями координат. Він може мати назву над заголовками, крапки з комою, десяткові коми та координати в градусах і мінутах. Інші його стовпці зберігаються.</translation>
    </message>
    <message>
      <source>A longer transit gives fewer and larger boxes.</source>
      <translation>Що довший перехід, то менше районів пошуку і то більші вони.</translation>
    </message>
    <message>
      <source>A lower score is better. Each point is a group of targets with its 95% interval, predicted by models that saw nothing of their block of seabed. It should lie near the line.</source>
      <translation>Що нижчий показник, то краще. Кожна точка — група цілей з її 95% інтервалом, спрогнозована моделями, які не бачили їхнього блока дна. Вона має лежати поблизу лінії.</translation>
    </message>
    <message>
      <source>A mapping from an earlier run, instead of targets.</source>
      <translation>Калібрувальна модель з попереднього запуску, замість цілей.</translation>
    </message>
    <message>
      <source>A merge radius of {radius:g} m takes in more than {limit:,} pairs of reports. Use a smaller one.</source>
      <translation>За радіуса злиття {radius:g} м кількість пар повідомлень перевищує {limit:,}. Вкажіть менший радіус.</translation>
    </message>
    <message>
      <source>A method whose true rate is {rate} passes it with a chance of {chance}.</source>
      <translation>Метод зі справжнім рівнем {rate} пройде його з імовірністю {chance}.</translation>
    </message>
    <message>
      <source>A mine density must be above 0 and at most {limit:,.0f} per km², not {density:g}.</source>
      <translation>Щільність мін має бути більшою за 0 і не більшою за {limit:,.0f} на км², а не {density:g}.</translation>
    </message>
    <message>
      <source>A model needs rows of both labels, but there are {positives} hazards and {negatives} others.</source>
      <translation>Модель потребує рядків з обома мітками, але небезпечних — {positives}, а інших — {negatives}.</translation>
    </message>
    <message>
      <source>A p_DC raster is given twice. One survey must not count as two.</source>
      <translation>Растр p_DC вказано двічі. Одне обстеження не можна враховувати як два.</translation>
    </message>
    <message>
      <source>A p_FA raster or a density of false alarms needs a p_DC raster to go with it.</source>
      <translation>Растр p_FA або щільність хибних тривог потребує відповідного растра p_DC.</translation>
    </message>
    <message>
      <source>A point for each contact, or a table with coordinates. The fields are id_result (mine, nombo or unidentified) and, as yes or no, charge, watching, explosion, verified, intact and again.</source>
      <translation>Точка для кожного контакту або таблиця з координатами. Поля: id_result (mine, nombo або unidentified), а також charge, watching, explosion, verified, intact і again зі значеннями yes або no.</translation>
    </message>
    <message>
      <source>A point for each contact. A GeoPackage keeps the form and the symbols inside it.</source>
      <translation>Точка для кожного контакту. GeoPackage зберігає в собі форму та символи.</translation>
    </message>
    <message>
      <source>A point on the map. Without a CRS of its own, it is in that of the raster.</source>
      <translation>Точка на карті. Якщо вона не має власної СК, використовується СК растра.</translation>
    </message>
    <message>
      <source>A random split, which flatters because neighbours fall on both sides, gives AUC {auc:.2f} and macro F1 {f1:.2f} without nearness. Do not plan on those.</source>
      <translation>Випадковий поділ, який завищує результат, бо сусіди потрапляють в обидві частини, дає AUC {auc:.2f} і макро-F1 {f1:.2f} без урахування близькості. Не плануйте за цими числами.</translation>
    </message>
    <message>
      <source>A raster whose extent and pixels the output gets.</source>
      <translation>Растр, охоплення й пікселі якого отримає результат.</translation>
    </message>
    <message>
      <source>A reason tells what the model leans on there, against typical land. It is not evidence of mines, or of their absence.</source>
      <translation>Причина показує, на що модель спирається в цьому місці порівняно з типовими землями. Вона не є доказом ні наявності мін, ні їх відсутності.</translation>
    </message>
    <message>
      <source>A row for each feature, with its VIF and flags.</source>
      <translation>Рядок для кожної ознаки з її VIF і позначками.</translation>
    </message>
    <message>
      <source>A row for each field and estimator.</source>
      <translation>Рядок для кожного поля та методу оцінювання.</translation>
    </message>
    <message>
      <source>A row for each training strategy, model, feature set, split and test.</source>
      <translation>Рядок для кожної стратегії навчання, моделі, набору ознак, поділу й тесту.</translation>
    </message>
    <message>
      <source>A score sets the order of survey. It is not a probability, and it releases no land.</source>
      <translation>Бал визначає черговість обстеження. Він не є ймовірністю і не вивільняє жодних земель.</translation>
    </message>
    <message>
      <source>A search could find nothing. Check that the probability of detection is above 0, and that the detection and cost rasters cover the map.</source>
      <translation>Пошук не зміг би нічого знайти. Перевірте, що ймовірність виявлення більша за 0, а растри виявлення й витрат покривають карту.</translation>
    </message>
    <message>
      <source>A search never looks where the map is 0, so give some weight to a polygon around all that is possible.</source>
      <translation>Пошук ніколи не ведеться там, де на карті 0, тож надайте певну вагу полігону, що охоплює всі можливі місця.</translation>
    </message>
    <message>
      <source>A selection or filter on '{layer}' hides contacts. Use the whole layer.</source>
      <translation>Вибірка або фільтр у «{layer}» приховує контакти. Використайте весь шар.</translation>
    </message>
    <message>
      <source>A selection or filter on '{layer}' hides {count} of the contacts inside the area. Even resolved contacts tell how densely it was mined, so leaving them out would understate what remains. Use the whole layer or, if you mean it, export the subset as a layer of its own.</source>
      <translation>Вибірка або фільтр у «{layer}» приховує контакти в межах області: {count}. Навіть з'ясовані контакти свідчать про щільність мінування, тож без них залишок мін було б занижено. Використайте весь шар або, якщо це зроблено навмисно, експортуйте підмножину як окремий шар.</translation>
    </message>
    <message>
      <source>A selection or filter on '{layer}' leaves out {count} of its contacts. An assessment needs every contact in its area, resolved ones too.</source>
      <translation>Вибірка або фільтр у «{layer}» пропускає частину контактів: {count}. Для оцінки потрібні всі контакти в її області, зокрема й з'ясовані.</translation>
    </message>
    <message>
      <source>A shapefile would cut long text short in '{file}'. Use a GeoPackage.</source>
      <translation>Шейп-файл обрізав би довгий текст у «{file}». Використайте GeoPackage.</translation>
    </message>
    <message>
      <source>A sheet cannot hold all the rows of '{file}'. Use a GeoPackage or CSV.</source>
      <translation>Аркуш не вміщує всіх рядків «{file}». Скористайтеся GeoPackage або CSV.</translation>
    </message>
    <message>
      <source>A spreadsheet, CSV file or layer. Cells hold yes and no, 1 and 0, hit and miss, or ticks.</source>
      <translation>Електронна таблиця, файл CSV або шар. Комірки містять yes і no, 1 і 0, hit і miss або галочки.</translation>
    </message>
    <message>
      <source>A table of ticks needs a column that names or numbers every row. Add one, or use yes and no.</source>
      <translation>Таблиці з позначками потрібен стовпець, що називає або нумерує кожен рядок. Додайте його або використовуйте yes і no.</translation>
    </message>
    <message>
      <source>A table with a column 'range', in metres from the track, and one 'probability'. Give this, or the next three.</source>
      <translation>Таблиця зі стовпцем 'range' (у метрах від треку) і стовпцем 'probability'. Вкажіть її або наступні три параметри.</translation>
    </message>
    <message>
      <source>A trial of {size:,} targets, with at most {misses:,} missed, shows a rate above {target} with a confidence of {confidence}.</source>
      <translation>Випробування (цілей: {size:,}, пропусків — не більше {misses:,}) підтверджує рівень понад {target} з довірчою ймовірністю {confidence}.</translation>
    </message>
    <message>
      <source>A window may span at most {limit} pixels of the mosaic. Choose a smaller one, or resample the mosaic.</source>
      <translation>Розмір вікна в пікселях мозаїки не може перевищувати {limit}. Виберіть менше вікно або передискретизуйте мозаїку.</translation>
    </message>
    <message>
      <source>AUC of nearness to hazards alone</source>
      <translation>AUC лише за близькістю до небезпечних територій</translation>
    </message>
    <message>
      <source>AUC on an even grid of land, after training on hybrid samples.</source>
      <translation>AUC на рівномірній сітці земель після навчання на гібридних зразках.</translation>
    </message>
    <message>
      <source>AUC on held-out land</source>
      <translation>AUC на контрольних землях</translation>
    </message>
    <message>
      <source>Act on an alarm from</source>
      <translation>Реагувати на тривогу від</translation>
    </message>
    <message>
      <source>Acting on any alarm found {found} of the mines, with {alarms} false alarms. If the methods were independent, it would be {expected} and {expected_alarms}.</source>
      <translation>Реагування на будь-яку тривогу: знайдено мін — {found}, хибних тривог — {alarms}. Якби методи були незалежними, було б {expected} і {expected_alarms}.</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Додати</translation>
    </message>
    <message>
      <source>Add a contact by clicking on the map.</source>
      <translation>Додайте контакт, клацнувши на карті.</translation>
    </message>
    <message>
      <source>Add an even grid to measure skill on</source>
      <translation>Додати рівномірну сітку для вимірювання якості</translation>
    </message>
    <message>
      <source>Add contact</source>
      <translation>Додати контакт</translation>
    </message>
    <message>
      <source>Add features</source>
      <translation>Додати ознаки</translation>
    </message>
    <message>
      <source>Add features of the surroundings</source>
      <translation>Додати ознаки околиць</translation>
    </message>
    <message>
      <source>Add route</source>
      <translation>Додати маршрут</translation>
    </message>
    <message>
      <source>Add the safest route between the ends of the chosen one. It knows nothing of depth.</source>
      <translation>Додати найбезпечніший маршрут між кінцями вибраного. Він зовсім не враховує глибин.</translation>
    </message>
    <message>
      <source>Add the table to the project as a delimited text layer, with its CRS.</source>
      <translation>Додайте таблицю до проєкту як шар тексту з роздільниками, указавши її систему координат.</translation>
    </message>
    <message>
      <source>Additive model</source>
      <translation>Адитивна модель</translation>
    </message>
    <message>
      <source>Adds distances, hub attributes, raster values and slope to points.</source>
      <translation>Додає до точок відстані, атрибути опорних об'єктів, значення растрів і ухил.</translation>
    </message>
    <message>
      <source>Adds the field 'distance': the ground metres to the nearest point of the nearest hub, not to its centre or a vertex. It is 0 where the two meet. The layers may be points, lines or polygons, in any CRS.</source>
      <translation>Додає поле 'distance': відстань на місцевості в метрах до найближчої точки найближчого опорного об'єкта, а не до його центра чи вершини. Там, де вони стикаються, вона дорівнює 0. Шари можуть бути точковими, лінійними або полігональними, у будь-якій СК.</translation>
    </message>
    <message>
      <source>Adds the tracks of the last sortie to the survey so far, maps the mines that remain, and plans the next sortie. Run it again with its combined p_DC, the tracks as they were run, and all the contacts.</source>
      <translation>Додає треки останнього виходу до вже виконаного обстеження, картує залишкові міни та планує наступний вихід. Запускайте знову з отриманою об'єднаною p_DC, фактично пройденими треками й усіма контактами.</translation>
    </message>
    <message>
      <source>After a sortie: update the map and plan the next</source>
      <translation>Після виходу: оновити карту й спланувати наступний</translation>
    </message>
    <message>
      <source>After each box: the hours, the success, and that of an even search.</source>
      <translation>Після кожного району пошуку: години, успішність і успішність рівномірного пошуку.</translation>
    </message>
    <message>
      <source>All files (*.*)</source>
      <translation>Усі файли (*.*)</translation>
    </message>
    <message>
      <source>All hazards, old and new. They replace those in the model file, and a point in one gets their class.</source>
      <translation>Усі небезпечні території, старі й нові. Вони замінюють ті, що у файлі моделі, а точка в їхніх межах отримує їхній клас.</translation>
    </message>
    <message>
      <source>All hazards, old and new. They replace those in the model file.</source>
      <translation>Усі небезпечні території, старі й нові. Вони замінюють ті, що у файлі моделі.</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>Усі рядки</translation>
    </message>
    <message>
      <source>All the contacts lie off the map. Check their CRS ({crs}).</source>
      <translation>Усі контакти лежать поза картою. Перевірте їхню СК ({crs}).</translation>
    </message>
    <message>
      <source>All the contacts of '{layer}' lie outside the area. Check the layer's CRS ({crs}), and that the axis order of its coordinates is not swapped.</source>
      <translation>Усі контакти «{layer}» лежать поза областю. Перевірте СК шару ({crs}) і чи не переплутано порядок осей його координат.</translation>
    </message>
    <message>
      <source>All the no-go areas of '{layer}' lie off the map. Check their CRS ({crs}), or leave them out.</source>
      <translation>Усі заборонені зони шару «{layer}» лежать поза картою. Перевірте їхню СК ({crs}) або не вказуйте їх.</translation>
    </message>
    <message>
      <source>All the tracks of '{layer}' lie off the grid. Check the CRS of both.</source>
      <translation>Усі треки шару «{layer}» лежать поза сіткою. Перевірте СК треків і сітки.</translation>
    </message>
    <message>
      <source>Allow unsurveyed water</source>
      <translation>Дозволити необстежену акваторію</translation>
    </message>
    <message>
      <source>Along {length:,.0f} m, route '{name}' passes water that has not been surveyed. That may even be land.</source>
      <translation>Протягом {length:,.0f} м маршрут «{name}» проходить повз необстежену акваторію. Там може бути навіть суходіл.</translation>
    </message>
    <message>
      <source>Along {length:,.0f} m, route '{name}' passes water that the map does not cover. Its risk is at least {risk}, and may be far higher.</source>
      <translation>Протягом {length:,.0f} м маршрут «{name}» проходить повз акваторію, якої карта не покриває. Його ризик — щонайменше {risk} і може бути значно вищим.</translation>
    </message>
    <message>
      <source>An area (AREA) only extends the grid of a raster (GRID). Give that too, or neither.</source>
      <translation>Район (AREA) лише розширює сітку растра (GRID). Вкажіть і растр або не вказуйте нічого.</translation>
    </message>
    <message>
      <source>An earlier run was stopped while it replaced files. Those that it replaced are in '{folder}'.</source>
      <translation>Попередній запуск було зупинено під час заміни файлів. Замінені ним файли містяться в «{folder}».</translation>
    </message>
    <message>
      <source>An even search</source>
      <translation>Рівномірний пошук</translation>
    </message>
    <message>
      <source>Another job is still running. Wait for it, or cancel it.</source>
      <translation>Інше завдання ще виконується. Дочекайтеся його завершення або скасуйте його.</translation>
    </message>
    <message>
      <source>Another seed gives another hunt.</source>
      <translation>Інше зерно дає інший пошук мін.</translation>
    </message>
    <message>
      <source>Any alarm, if independent</source>
      <translation>Будь-яка тривога, за незалежності</translation>
    </message>
    <message>
      <source>Applies Bayes' rule to the map of one lost object. Searched pixels lose probability by their chance of detection, and all others gain. Each update takes its search to be independent of the earlier ones.</source>
      <translation>Застосовує правило Баєса до карти одного втраченого об'єкта. Обстежені пікселі втрачають імовірність відповідно до ймовірності виявлення в них, а в усіх інших вона зростає. Кожне оновлення вважає свій пошук незалежним від попередніх.</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Область</translation>
    </message>
    <message>
      <source>Area in which false alarms were recorded</source>
      <translation>Область, у якій реєстрували хибні тривоги</translation>
    </message>
    <message>
      <source>Area of each class</source>
      <translation>Площа кожного класу</translation>
    </message>
    <message>
      <source>Area surveyed, km²</source>
      <translation>Обстежена площа, км²</translation>
    </message>
    <message>
      <source>Area to map</source>
      <translation>Область карти</translation>
    </message>
    <message>
      <source>Area where records were kept</source>
      <translation>Область, де вівся облік</translation>
    </message>
    <message>
      <source>Area, km²</source>
      <translation>Площа, км²</translation>
    </message>
    <message>
      <source>Areas are true areas inside the mapped area, with overlaps counted once. The map draws every cell that an open hazard reaches into as a recorded hazard; the rest of those cells has a row of its own.</source>
      <translation>Площі є справжніми площами в межах області карти; перекриття враховано один раз. Карта показує як обліковану небезпеку кожну комірку, яку зачіпає відкрита небезпечна територія; решта цих комірок має окремий рядок.</translation>
    </message>
    <message>
      <source>As in 'Combine surveys'. By default it is 1 for remaining mines, and 0 for a lost object.</source>
      <translation>Як в «Об'єднати обстеження». Типово 1 для залишкових мін і 0 для втраченого об'єкта.</translation>
    </message>
    <message>
      <source>At 1, a mine that the best pass missed is missed by all, as with one sonar. At 0, passes are independent. 'Combine methods' measures it.</source>
      <translation>За значення 1 міну, пропущену найкращим проходом, пропускають усі, як у разі одного гідролокатора. За 0 проходи незалежні. Її вимірює «Об'єднати методи».</translation>
    </message>
    <message>
      <source>At a score of 0.5, with both classes weighing the same, held-out accuracy is {accuracy:.2f} and macro F1 is {f1:.2f}.</source>
      <translation>За порогового бала 0.5 і однакової ваги обох класів точність на контрольних даних — {accuracy:.2f}, а макро-F1 — {f1:.2f}.</translation>
    </message>
    <message>
      <source>At {density:,.0f} mines per km², this area of {area:,.0f} km² would hold more than {limit:,} mines. Check the area and the layers' CRS, or set a lower density.</source>
      <translation>За щільності мін {density:,.0f} на км² їх кількість у цій області площею {area:,.0f} км² перевищила б {limit:,}. Перевірте область і СК шарів або задайте нижчу щільність.</translation>
    </message>
    <message>
      <source>Attack again</source>
      <translation>Атакувати знову</translation>
    </message>
    <message>
      <source>Attacked by another system</source>
      <translation>Атаковано іншою системою</translation>
    </message>
    <message>
      <source>Attacked by the same system</source>
      <translation>Атаковано тією самою системою</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Автоматично</translation>
    </message>
    <message>
      <source>Automatic takes the best model or average on held-out land. Random forest and XGBoost need the XGBoost library.</source>
      <translation>Варіант «Автоматично» бере модель або усереднення, найкращі на контрольних землях. Випадковий ліс і XGBoost потребують бібліотеки XGBoost.</translation>
    </message>
    <message>
      <source>Automatic. Among the records: {charted}. Beyond them: {uncharted}</source>
      <translation>Автоматично. У межах обліку: {charted}. Поза ними: {uncharted}</translation>
    </message>
    <message>
      <source>Automatic: {uncharted}</source>
      <translation>Автоматично: {uncharted}</translation>
    </message>
    <message>
      <source>Backscatter or intensity, in its first band.</source>
      <translation>Зворотне розсіяння або інтенсивність у першому каналі.</translation>
    </message>
    <message>
      <source>Band 1 is the chance that at least one mine remains in the pixel. Band 2 is the p_DC used, 0 where unsurveyed.</source>
      <translation>Канал 1 — імовірність того, що в пікселі залишається хоча б одна міна. Канал 2 — використана p_DC, 0 там, де не обстежено.</translation>
    </message>
    <message>
      <source>Band 1 is the score from 0 to 1, which ranks land and is not a probability. Band 2 is 1 where the model applies, and 0 on land unlike any it learnt from. Band 3 is drawn: the score, or -1 where it is low and the model does not apply.</source>
      <translation>Канал 1 — бал від 0 до 1, який ранжує землі й не є ймовірністю. Канал 2 дорівнює 1 там, де модель застосовна, і 0 на землях, не схожих на жодні з тих, на яких вона навчалася. На карті показано канал 3: бал або -1 там, де він низький, а модель незастосовна.</translation>
    </message>
    <message>
      <source>Band of p_DC</source>
      <translation>Канал p_DC</translation>
    </message>
    <message>
      <source>Band of p_FA</source>
      <translation>Канал p_FA</translation>
    </message>
    <message>
      <source>Bayes Global cannot explain these contacts at the survey's mean p_DC and p_FA.</source>
      <translation>Bayes Global не може пояснити ці контакти за середніх p_DC і p_FA обстеження.</translation>
    </message>
    <message>
      <source>Bayes Global uses only counts and the mean p_DC and p_FA, and takes unidentified contacts for NOMBOs. Bayes Global+ allows for them.</source>
      <translation>Bayes Global використовує лише кількості та середні p_DC і p_FA, а неідентифіковані контакти вважає NOMBO. Bayes Global+ їх враховує.</translation>
    </message>
    <message>
      <source>Bayes Net is also run with each of these.</source>
      <translation>Bayes Net також запускається з кожним із цих значень.</translation>
    </message>
    <message>
      <source>Bayes Net takes its estimate of the density as certain, so its interval is too narrow where much is unsurveyed.</source>
      <translation>Bayes Net вважає свою оцінку щільності точною, тому його інтервал завузький, коли значна частина не обстежена.</translation>
    </message>
    <message>
      <source>Best on held-out land</source>
      <translation>Найкраща на контрольних землях</translation>
    </message>
    <message>
      <source>Bias of the mean</source>
      <translation>Зміщення середнього</translation>
    </message>
    <message>
      <source>Bias of the mode</source>
      <translation>Зміщення моди</translation>
    </message>
    <message>
      <source>Blue to red, as published</source>
      <translation>Від синього до червоного, як у публікації</translation>
    </message>
    <message>
      <source>Bold rules were the best for their false alarms. They were picked on this trial, so they will do somewhat worse on new ground.</source>
      <translation>Виділені жирним правила були найкращими для своєї кількості хибних тривог. Їх вибрано за цим випробуванням, тож на новій місцевості вони працюватимуть дещо гірше.</translation>
    </message>
    <message>
      <source>Both missed</source>
      <translation>Пропустили обидва</translation>
    </message>
    <message>
      <source>Box plots</source>
      <translation>Коробкові діаграми</translation>
    </message>
    <message>
      <source>Box {rank}</source>
      <translation>Район {rank}</translation>
    </message>
    <message>
      <source>Boxes: {boxes}, in {hours} hours. The chance that they find the object is {success}. An even search for as long would have {even}.</source>
      <translation>Районів пошуку: {boxes}, час: {hours} год. Імовірність знайти в них об'єкт — {success}. Рівномірний пошук такої самої тривалості дав би {even}.</translation>
    </message>
    <message>
      <source>Boxes: {boxes}, in {hours} hours. They are expected to find {found} of the {total} undiscovered mines, or {success}. An even search for as long would find {even}.</source>
      <translation>Районів пошуку: {boxes}, час: {hours} год. Очікувана кількість знайдених мін серед досі не виявлених — {found} з {total}, або {success}. Рівномірний пошук такої самої тривалості знайшов би {even}.</translation>
    </message>
    <message>
      <source>Brier score of a constant p_DC</source>
      <translation>Показник Браєра для сталої p_DC</translation>
    </message>
    <message>
      <source>Brier score on held-out targets</source>
      <translation>Показник Браєра на контрольних цілях</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Бюджет</translation>
    </message>
    <message>
      <source>Budget, hours</source>
      <translation>Бюджет, год</translation>
    </message>
    <message>
      <source>Buffers, m</source>
      <translation>Буфери, м</translation>
    </message>
    <message>
      <source>By area, the default is four for each hazard, from 1,000 to 8,000. Otherwise this is a cap, met by leaving hazards out at random.</source>
      <translation>У разі розподілу за площею типово по чотири на кожну небезпечну територію, від 1000 до 8000. Інакше це верхня межа, якої дотримуються, випадково пропускаючи небезпечні території.</translation>
    </message>
    <message>
      <source>By default a tenth of the budget, but at most 5 km² and at least four cells.</source>
      <translation>Типово десята частина бюджету, але не більше 5 км² і не менше чотирьох комірок.</translation>
    </message>
    <message>
      <source>By default it is the field 'name'.</source>
      <translation>Типово це поле 'name'.</translation>
    </message>
    <message>
      <source>By default it is the whole mosaic.</source>
      <translation>Типово це вся мозаїка.</translation>
    </message>
    <message>
      <source>By default the land is cut into about 75 blocks. Training keeps 8% of this away from held-out land.</source>
      <translation>Типово землі ділять приблизно на 75 блоків. Навчальні дані віддалені від контрольних земель на 8% цієї величини.</translation>
    </message>
    <message>
      <source>By default the pixels of the finest raster, or up to 1000 cells along the longer side.</source>
      <translation>Типово пікселі найдетальнішого растра або до 1000 комірок уздовж довшої сторони.</translation>
    </message>
    <message>
      <source>By district</source>
      <translation>За районами</translation>
    </message>
    <message>
      <source>By these rasters the search could not have failed. Either the prior or the detection is wrong.</source>
      <translation>За цими растрами пошук не міг бути невдалим. Хибною є або апріорна карта, або ймовірність виявлення.</translation>
    </message>
    <message>
      <source>CRS of coordinate columns</source>
      <translation>СК стовпців координат</translation>
    </message>
    <message>
      <source>Calibration needs at least {fewest} targets on the mosaic, and there are {count}.</source>
      <translation>Для калібрування кількість цілей на мозаїці має бути не меншою за {fewest}, а є {count}.</translation>
    </message>
    <message>
      <source>Calibration on held-out seabed</source>
      <translation>Калібрування на контрольних ділянках дна</translation>
    </message>
    <message>
      <source>Calibration targets</source>
      <translation>Калібрувальні цілі</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Скасувати</translation>
    </message>
    <message>
      <source>Cancelled hazard</source>
      <translation>Скасована небезпека</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Скасовано.</translation>
    </message>
    <message>
      <source>Cancelled. No file was written or changed.</source>
      <translation>Скасовано. Жодного файлу не записано й не змінено.</translation>
    </message>
    <message>
      <source>Candidate</source>
      <translation>Кандидат</translation>
    </message>
    <message>
      <source>Cell size, m</source>
      <translation>Розмір комірки, м</translation>
    </message>
    <message>
      <source>Cells of {size:g} m would make a map of {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.</source>
      <translation>За розміру {size:g} м кількість комірок карти становила б {cells:,}, а межа — {limit:,}. Виберіть більший розмір комірки.</translation>
    </message>
    <message>
      <source>Chance of a mine in a pixel of {area} m²</source>
      <translation>Імовірність міни в пікселі площею {area} м²</translation>
    </message>
    <message>
      <source>Chance of finding the object, or share of the undiscovered mines found</source>
      <translation>Імовірність знайти об'єкт або частка знайдених серед досі не виявлених мін</translation>
    </message>
    <message>
      <source>Chance of passing</source>
      <translation>Імовірність проходження</translation>
    </message>
    <message>
      <source>Chance that the rate is above the one to be shown</source>
      <translation>Імовірність того, що рівень вищий за той, який треба підтвердити</translation>
    </message>
    <message>
      <source>Chance that the search would have succeeded</source>
      <translation>Імовірність того, що пошук був би успішним</translation>
    </message>
    <message>
      <source>Charge fired</source>
      <translation>Заряд підірвано</translation>
    </message>
    <message>
      <source>Charge neutralises the mine</source>
      <translation>Заряд знешкоджує міну</translation>
    </message>
    <message>
      <source>Checking whether the inputs are still those of this map…</source>
      <translation>Перевірка, чи вхідні дані досі відповідають цій карті…</translation>
    </message>
    <message>
      <source>Checks a feature table for repetition, constants and hidden ids.</source>
      <translation>Перевіряє таблицю ознак на повтори, сталі та приховані ідентифікатори.</translation>
    </message>
    <message>
      <source>Choose it in the CRS parameter.</source>
      <translation>Виберіть її в параметрі CRS.</translation>
    </message>
    <message>
      <source>Choose p_DC, p_FA and the contacts. If there are none yet, make a new evidence layer.</source>
      <translation>Виберіть p_DC, p_FA і контакти. Якщо їх ще немає, створіть новий шар доказів.</translation>
    </message>
    <message>
      <source>Choose the columns of both x and y, or of neither.</source>
      <translation>Виберіть стовпці і для x, і для y або не вибирайте жодного.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Клас</translation>
    </message>
    <message>
      <source>Class thresholds</source>
      <translation>Пороги класів</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Класи</translation>
    </message>
    <message>
      <source>Classes 1 to 5 run from very low to very high. Every cell that an open hazard reaches into is class 6, whatever its score. A low or very low cell where the model does not apply is class 7, not assessed. A cell that cleared land fills is class 8, released, and one that cancelled land fills is class 9.</source>
      <translation>Класи 1–5 — від дуже низького до дуже високого. Кожна комірка, яку зачіпає відкрита небезпечна територія, має клас 6 незалежно від бала. Комірка низького або дуже низького класу, де модель незастосовна, має клас 7 — «не оцінено». Комірка, повністю зайнята розмінованими землями, має клас 8 — «вивільнено», а повністю зайнята скасованими — клас 9.</translation>
    </message>
    <message>
      <source>Classify risk</source>
      <translation>Класифікувати ризик</translation>
    </message>
    <message>
      <source>Clear, no alarm</source>
      <translation>Без міни, без тривоги</translation>
    </message>
    <message>
      <source>Clearance</source>
      <translation>Повнота пошуку</translation>
    </message>
    <message>
      <source>Clearance: the share of mines that the search would detect and classify</source>
      <translation>Повнота пошуку: частка мін, які пошук виявив би й класифікував</translation>
    </message>
    <message>
      <source>Cleared areas</source>
      <translation>Розміновані території</translation>
    </message>
    <message>
      <source>Click for each waypoint, and right-click to end the route.</source>
      <translation>Клацайте, щоб ставити точки маршруту; клацніть правою кнопкою, щоб завершити його.</translation>
    </message>
    <message>
      <source>Click on the map</source>
      <translation>Клацніть на карті</translation>
    </message>
    <message>
      <source>Colour-blind safe</source>
      <translation>Для дальтоніків</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Кольори</translation>
    </message>
    <message>
      <source>Column: contact name</source>
      <translation>Стовпець: назва контакту</translation>
    </message>
    <message>
      <source>Column: count</source>
      <translation>Стовпець: кількість</translation>
    </message>
    <message>
      <source>Column: truth</source>
      <translation>Стовпець: істина</translation>
    </message>
    <message>
      <source>Column: x or longitude</source>
      <translation>Стовпець: x або довгота</translation>
    </message>
    <message>
      <source>Column: y or latitude</source>
      <translation>Стовпець: y або широта</translation>
    </message>
    <message>
      <source>Column: {meaning}</source>
      <translation>Стовпець: {meaning}</translation>
    </message>
    <message>
      <source>Columns that look like evidence but are not, separated by commas. They are kept, and not read.</source>
      <translation>Стовпці, які схожі на докази, але не є ними, через кому. Вони зберігаються, але не читаються.</translation>
    </message>
    <message>
      <source>Columns to ignore</source>
      <translation>Стовпці, які слід пропустити</translation>
    </message>
    <message>
      <source>Columns: methods</source>
      <translation>Стовпці: методи</translation>
    </message>
    <message>
      <source>Combine hypotheses</source>
      <translation>Об'єднати гіпотези</translation>
    </message>
    <message>
      <source>Combine methods</source>
      <translation>Об'єднати методи</translation>
    </message>
    <message>
      <source>Combine surveys</source>
      <translation>Об'єднати обстеження</translation>
    </message>
    <message>
      <source>Combined p_DC</source>
      <translation>Об'єднана p_DC</translation>
    </message>
    <message>
      <source>Combined p_FA</source>
      <translation>Об'єднана p_FA</translation>
    </message>
    <message>
      <source>Combiners</source>
      <translation>Правила об'єднання</translation>
    </message>
    <message>
      <source>Compare estimators</source>
      <translation>Порівняти методи оцінювання</translation>
    </message>
    <message>
      <source>Compare models</source>
      <translation>Порівняти моделі</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>Порівняння</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Довірча ймовірність</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>Контакт</translation>
    </message>
    <message>
      <source>Contact '{name}' of '{layer}' lies far outside the area, and would lie inside it with longitude and latitude swapped, or with one sign changed. Mend its position, or take it out of the list.</source>
      <translation>Контакт «{name}» із «{layer}» лежить далеко за межами району, але опинився б у ньому, якщо поміняти місцями довготу й широту або змінити один знак. Виправте його положення або вилучіть його зі списку.</translation>
    </message>
    <message>
      <source>Contact lists</source>
      <translation>Списки контактів</translation>
    </message>
    <message>
      <source>Contacts</source>
      <translation>Контакти</translation>
    </message>
    <message>
      <source>Contacts by risk</source>
      <translation>Контакти за ризиком</translation>
    </message>
    <message>
      <source>Contacts in '{table}': {count}. Columns read as evidence: {used}. Other columns: {others}.</source>
      <translation>Контактів у «{table}»: {count}. Стовпці, прочитані як докази: {used}. Інші стовпці: {others}.</translation>
    </message>
    <message>
      <source>Contacts outside the area, and so left out of the totals: {count}. Identified mines among them that are not yet neutralised: {mines}.</source>
      <translation>Контактів поза областю, а отже не врахованих у підсумках: {count}. Серед них ідентифікованих, але ще не знешкоджених мін: {mines}.</translation>
    </message>
    <message>
      <source>Contacts that add most risk: {contacts}.</source>
      <translation>Контакти, що додають найбільше ризику: {contacts}.</translation>
    </message>
    <message>
      <source>Contacts that matter</source>
      <translation>Важливі контакти</translation>
    </message>
    <message>
      <source>Contacts where p_DC is missing or low: {count}. They were seen, so their p_DC was raised to at least half the survey's mean.</source>
      <translation>Контактів у місцях, де p_DC відсутня або низька: {count}. Їх було помічено, тому їхню p_DC підвищено щонайменше до половини середньої для обстеження.</translation>
    </message>
    <message>
      <source>Contacts where p_FA is as high as p_DC: {count}. The sonar tells nothing there, so even an identified mine scores low. Check p_FA.</source>
      <translation>Контактів у місцях, де p_FA не нижча за p_DC: {count}. Гідролокатор там не дає жодної інформації, тож навіть ідентифікована міна отримує низьку оцінку. Перевірте p_FA.</translation>
    </message>
    <message>
      <source>Contacts whose reports disagree</source>
      <translation>Контакти із суперечливими повідомленнями</translation>
    </message>
    <message>
      <source>Contacts whose reports disagree: {count}. Each has the more dangerous reading, and its 'conflict' field says what was overruled.</source>
      <translation>Контактів із суперечливими повідомленнями: {count}. Для кожного взято небезпечніший варіант, а в полі 'conflict' зазначено, що відхилено.</translation>
    </message>
    <message>
      <source>Contacts with 'watching', 'verified' or 'again' but no charge or explosion: {count}. They count as not attacked. If a charge was fired, set 'charge' to yes.</source>
      <translation>Контакти з 'watching', 'verified' або 'again', але без заряду чи вибуху: {count}. Вони вважаються неатакованими. Якщо заряд підірвано, укажіть yes у 'charge'.</translation>
    </message>
    <message>
      <source>Coordinates cannot be converted from {source} to {target}.</source>
      <translation>Не вдається перетворити координати з {source} у {target}.</translation>
    </message>
    <message>
      <source>Correlation matrix</source>
      <translation>Кореляційна матриця</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Кількості</translation>
    </message>
    <message>
      <source>Create evidence layer</source>
      <translation>Створити шар доказів</translation>
    </message>
    <message>
      <source>Cuts a score raster into five styled classes, and tables their areas.</source>
      <translation>Ділить растр балів на п'ять стилізованих класів і складає таблицю їхніх площ.</translation>
    </message>
    <message>
      <source>Damage radius, m</source>
      <translation>Радіус ураження, м</translation>
    </message>
    <message>
      <source>Densities of hubs, means of rasters and relief, from 0.5 to 16 km around. The published method has none.</source>
      <translation>Щільності опорних об'єктів, середні значення растрів і рельєф у радіусі від 0.5 до 16 км. В опублікованому методі їх немає.</translation>
    </message>
    <message>
      <source>Density of {layer} around</source>
      <translation>Щільність «{layer}» довкола</translation>
    </message>
    <message>
      <source>Dependence</source>
      <translation>Залежність</translation>
    </message>
    <message>
      <source>Dependence between passes</source>
      <translation>Залежність між проходами</translation>
    </message>
    <message>
      <source>Dependence is 0 for independent methods, and 1 if the worse one misses every mine that the better one misses. A high p does not show independence. To be safe, give 'Combine surveys' the upper end of the interval.</source>
      <translation>Залежність дорівнює 0 для незалежних методів і 1, якщо гірший пропускає кожну міну, яку пропускає кращий. Високе p не доводить незалежності. Задля безпеки вкажіть в «Об'єднати обстеження» верхню межу інтервалу.</translation>
    </message>
    <message>
      <source>Depth, range from the track, image quality and the like. Each gives the value of its first band.</source>
      <translation>Глибина, відстань від треку, якість зображення тощо. Кожен дає значення свого першого каналу.</translation>
    </message>
    <message>
      <source>Desk assessment</source>
      <translation>Камеральна оцінка</translation>
    </message>
    <message>
      <source>Desk assessment, step by step</source>
      <translation>Камеральна оцінка крок за кроком</translation>
    </message>
    <message>
      <source>Detection rate</source>
      <translation>Рівень виявлення</translation>
    </message>
    <message>
      <source>Detection rate from a trial</source>
      <translation>Рівень виявлення за випробуванням</translation>
    </message>
    <message>
      <source>Detection rate of acting on any alarm</source>
      <translation>Рівень виявлення в разі реагування на будь-яку тривогу</translation>
    </message>
    <message>
      <source>Detections</source>
      <translation>Виявлення</translation>
    </message>
    <message>
      <source>Diagnose features</source>
      <translation>Діагностувати ознаки</translation>
    </message>
    <message>
      <source>Diagnosis</source>
      <translation>Діагностика</translation>
    </message>
    <message>
      <source>Different values</source>
      <translation>Різних значень</translation>
    </message>
    <message>
      <source>Distance to nearest</source>
      <translation>Відстань до найближчого</translation>
    </message>
    <message>
      <source>Distance to {layer}</source>
      <translation>Відстань до «{layer}»</translation>
    </message>
    <message>
      <source>Distances</source>
      <translation>Відстані</translation>
    </message>
    <message>
      <source>Distributions</source>
      <translation>Розподіли</translation>
    </message>
    <message>
      <source>Distributions of the number of mines</source>
      <translation>Розподіли кількості мін</translation>
    </message>
    <message>
      <source>Districts or the like, which are held out whole instead of square blocks. A table without positions needs it.</source>
      <translation>Райони тощо, які цілком відкладаються для контролю замість квадратних блоків. Потрібне для таблиці без координат.</translation>
    </message>
    <message>
      <source>Districts or the like. Each gets its own box plots, unless there are study areas.</source>
      <translation>Райони тощо. Кожен отримує власні коробкові діаграми, якщо не задано областей дослідження.</translation>
    </message>
    <message>
      <source>Do they miss the same mines?</source>
      <translation>Чи пропускають вони ті самі міни?</translation>
    </message>
    <message>
      <source>Double-click a contact to centre the map on it.</source>
      <translation>Двічі клацніть контакт, щоб центрувати на ньому карту.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Накреслити</translation>
    </message>
    <message>
      <source>Draws labelled points in and around recorded hazards, to train a model on.</source>
      <translation>Відбирає точки з мітками в облікованих небезпечних територіях і довкола них для навчання моделі.</translation>
    </message>
    <message>
      <source>Draws positives in the open and cleared hazards, and negatives in the rest of the area. No negative falls in a hazard or outside the area, except on land that was surveyed and found empty.</source>
      <translation>Відбирає позитивні зразки у відкритих і розмінованих небезпечних територіях, а негативні — в решті області. Жоден негативний зразок не потрапляє в небезпечну територію чи за межі області, крім земель, які обстежили й нічого не знайшли.</translation>
    </message>
    <message>
      <source>Each area gets the name of the nearest one, and the distance to it.</source>
      <translation>Кожна ділянка отримує назву найближчого з них і відстань до нього.</translation>
    </message>
    <message>
      <source>Each class's area, and its share of the hazard on held-out land.</source>
      <translation>Площа кожного класу та його частка в небезпечній площі на контрольних землях.</translation>
    </message>
    <message>
      <source>Each factor's share of the mean change in log odds when it alone is made typical. It shows what the model uses, not what causes mines.</source>
      <translation>Частка кожного чинника в середній зміні логарифма шансів, коли лише його замінено типовим значенням. Вона показує, що використовує модель, а не що спричиняє мінування.</translation>
    </message>
    <message>
      <source>Each feature's correlation with it is given too. By default it is the field 'label', if there is one.</source>
      <translation>Також наводиться кореляція кожної ознаки з ним. Типово це поле 'label', якщо воно є.</translation>
    </message>
    <message>
      <source>Each feature's own spread, in the layers that have this field.</source>
      <translation>Власний розкид кожного об'єкта в шарах, що мають це поле.</translation>
    </message>
    <message>
      <source>Each gets its own box plots.</source>
      <translation>Кожна отримує власні коробкові діаграми.</translation>
    </message>
    <message>
      <source>Each is held out in turn, and tested on an even grid of its land.</source>
      <translation>Кожну по черзі вилучають із навчання й тестують на рівномірній сітці її земель.</translation>
    </message>
    <message>
      <source>Each layer is one account of where the object is. A raster gives a chance for each pixel. A feature spreads its share evenly over itself, blurred by a normal error. The weighted sum adds up to 1.</source>
      <translation>Кожен шар — одна версія того, де перебуває об'єкт пошуку. Растр дає ймовірність для кожного пікселя. Об'єкт шару рівномірно розподіляє свою частку в своїх межах із розмиттям за нормальною похибкою. Зважена сума загалом дорівнює 1.</translation>
    </message>
    <message>
      <source>Each new field's name says how it was made, such as dist__roads or near__health__type. Keep those names: 'Predict risk' rebuilds the features from them.</source>
      <translation>Назва кожного нового поля вказує, як його створено, наприклад dist__roads або near__health__type. Не змінюйте цих назв: «Спрогнозувати ризик» відтворює за ними ознаки.</translation>
    </message>
    <message>
      <source>Each pass covers the seabed abeam of it, by its distance from the track. Nothing is covered beyond the ends of a pass, across a gap between the parts of a track, or in a turn tighter than the sonar's reach.</source>
      <translation>Кожен прохід покриває дно на своєму траверзі залежно від відстані до треку. Нічого не покривається за кінцями проходу, у розриві між частинами треку чи в повороті з радіусом, меншим за дальність гідролокатора.</translation>
    </message>
    <message>
      <source>Each pixel counts by the share of it in the route's corridor, softened by the position error, and counts once however often it is passed. Without the contacts, a pixel with a chance above 1% counts whole if the corridor touches it.</source>
      <translation>Кожен піксель враховується за його часткою в коридорі маршруту, згладженою похибкою положення, і лише один раз, скільки б разів його не проходили. Без контактів піксель з імовірністю понад 1% враховується повністю, якщо коридор його торкається.</translation>
    </message>
    <message>
      <source>Each pixel drawn on its own, as in the paper</source>
      <translation>Кожен піксель генерується окремо, як у статті</translation>
    </message>
    <message>
      <source>Each point has a label (1 or 0), a kind, its hazard, its distance from the edge, and the km² that it stands for when skill is measured. Keep those fields: 'Train model' reads them. The next step is 'Add features'.</source>
      <translation>Кожна точка має мітку (1 або 0), тип, свою небезпечну територію, відстань від краю та площу в км², яку вона представляє під час вимірювання якості. Збережіть ці поля: їх читає «Навчити модель». Наступний крок — «Додати ознаки».</translation>
    </message>
    <message>
      <source>Each row is as many cells as '{column}' says.</source>
      <translation>Кожен рядок — стільки комірок, скільки вказано в «{column}».</translation>
    </message>
    <message>
      <source>Each row is one cell.</source>
      <translation>Кожен рядок — одна комірка.</translation>
    </message>
    <message>
      <source>Each sampling strategy against each</source>
      <translation>Кожна стратегія відбору проти кожної</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>Пошукові зусилля</translation>
    </message>
    <message>
      <source>Elevation</source>
      <translation>Висота</translation>
    </message>
    <message>
      <source>Encoding of CSV files</source>
      <translation>Кодування файлів CSV</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Кінець</translation>
    </message>
    <message>
      <source>Error of the posterior mean, in mines</source>
      <translation>Похибка апостеріорного середнього, у мінах</translation>
    </message>
    <message>
      <source>Estimated density: {density} mines per km², from a prior that is uniform up to a bound of {bound}.</source>
      <translation>Оцінена щільність мін: {density} на км², за апріорного розподілу, рівномірного до межі {bound}.</translation>
    </message>
    <message>
      <source>Estimates of the mines deployed</source>
      <translation>Оцінки кількості встановлених мін</translation>
    </message>
    <message>
      <source>Estimates the mines deployed by four published methods, and exactly.</source>
      <translation>Оцінює кількість встановлених мін чотирма опублікованими методами та точним методом.</translation>
    </message>
    <message>
      <source>Estimators are compared on at most {limit:,} contacts.</source>
      <translation>Для порівняння методів оцінювання кількість контактів не може перевищувати {limit:,}.</translation>
    </message>
    <message>
      <source>Estimators of the mines deployed</source>
      <translation>Методи оцінювання кількості встановлених мін</translation>
    </message>
    <message>
      <source>Even ranks unseen land best. The others are as published, with as many negatives as positives: at random, on a buffer line (hard), on several (mix), or half on those lines and half at random (hybrid).</source>
      <translation>Рівномірна найкраще ранжує нові для моделі землі. Інші — як у публікації, з однаковою кількістю негативних і позитивних зразків: випадково, на лінії буфера (складна), на кількох (змішана) або половина на цих лініях, а половина випадково (гібридна).</translation>
    </message>
    <message>
      <source>Even the palest water may hold a mine. Hatched water has not been searched, and grey lies outside the area. Numbers are ranks in the table of contacts.</source>
      <translation>Навіть у найсвітлішій частині акваторії може бути міна. На заштрихованій акваторії пошук не проводився, а сіра лежить поза областю. Числа — ранги в таблиці контактів.</translation>
    </message>
    <message>
      <source>Even {limit:,} targets could not show that. Lower the rate or the confidence.</source>
      <translation>Цього не підтвердити навіть за кількості цілей {limit:,}. Знизьте рівень або довірчу ймовірність.</translation>
    </message>
    <message>
      <source>Even: positives by area, negatives on a grid</source>
      <translation>Рівномірна: позитивні за площею, негативні за сіткою</translation>
    </message>
    <message>
      <source>Every contact that proved not to be a target. Without them there is no p_FA.</source>
      <translation>Усі контакти, що виявилися не цілями. Без них p_FA не буде.</translation>
    </message>
    <message>
      <source>Every estimator's prior is uniform up to this.</source>
      <translation>Апріорний розподіл кожного методу оцінювання рівномірний до цього значення.</translation>
    </message>
    <message>
      <source>Every mine, with its contact's name if it was detected, and whether it remains.</source>
      <translation>Кожна міна з назвою її контакту, якщо її виявлено, і відомістю про те, чи вона залишається.</translation>
    </message>
    <message>
      <source>Every target that was laid, found or not. Give these or a mapping.</source>
      <translation>Усі встановлені цілі, знайдені чи ні. Вкажіть їх або калібрувальну модель.</translation>
    </message>
    <message>
      <source>Every test is made on held-out blocks, on each held-out study area, and on a random split. The random split is the published one. It flatters, because neighbouring points fall on both sides of it.</source>
      <translation>Кожен тест виконується на контрольних блоках, на кожній контрольній області дослідження та на випадковому поділі. У публікації використано випадковий поділ. Він завищує результат, бо сусідні точки потрапляють в обидві частини.</translation>
    </message>
    <message>
      <source>Evidence</source>
      <translation>Докази</translation>
    </message>
    <message>
      <source>Exact (MineRisk)</source>
      <translation>Точний (MineRisk)</translation>
    </message>
    <message>
      <source>Existing evidence layer</source>
      <translation>Наявний шар доказів</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Очікувано</translation>
    </message>
    <message>
      <source>Explosion</source>
      <translation>Вибух</translation>
    </message>
    <message>
      <source>Explosion detected</source>
      <translation>Вибух зафіксовано</translation>
    </message>
    <message>
      <source>Explosion detected, not watching</source>
      <translation>Вибух зафіксовано, без спостереження</translation>
    </message>
    <message>
      <source>Explosion detected, watching</source>
      <translation>Вибух зафіксовано, зі спостереженням</translation>
    </message>
    <message>
      <source>Export the priority areas</source>
      <translation>Експортувати пріоритетні ділянки</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Експорт…</translation>
    </message>
    <message>
      <source>Extend that grid over an area</source>
      <translation>Розширити цю сітку на район</translation>
    </message>
    <message>
      <source>Extend that grid over the tracks</source>
      <translation>Розширити цю сітку на треки</translation>
    </message>
    <message>
      <source>False alarm rate</source>
      <translation>Рівень хибних тривог</translation>
    </message>
    <message>
      <source>False alarm rate of acting on any alarm</source>
      <translation>Рівень хибних тривог у разі реагування на будь-яку тривогу</translation>
    </message>
    <message>
      <source>False alarms</source>
      <translation>Хибні тривоги</translation>
    </message>
    <message>
      <source>False alarms per km², instead of p_FA</source>
      <translation>Хибних тривог на км², замість p_FA</translation>
    </message>
    <message>
      <source>False alarms predicted</source>
      <translation>Прогнозовано хибних тривог</translation>
    </message>
    <message>
      <source>False alarms recorded</source>
      <translation>Зареєстровано хибних тривог</translation>
    </message>
    <message>
      <source>False alarms: {used:,} on {area:.3g} km². Left out, as not on that part of the mosaic: {off:,}.</source>
      <translation>Хибних тривог: {used:,} на {area:.3g} км². Не враховано, бо поза цією частиною мозаїки: {off:,}.</translation>
    </message>
    <message>
      <source>False explosion, not watching</source>
      <translation>Хибний вибух, без спостереження</translation>
    </message>
    <message>
      <source>False explosion, watching</source>
      <translation>Хибний вибух, зі спостереженням</translation>
    </message>
    <message>
      <source>False positive rate</source>
      <translation>Частка хибнопозитивних</translation>
    </message>
    <message>
      <source>False sighting of an intact mine</source>
      <translation>Хибне спостереження цілої міни</translation>
    </message>
    <message>
      <source>Far fewer contacts than p_FA predicts: {found} in the area, where false alarms alone should give about {expected}. The contact list may be incomplete, or p_FA wrong. These figures may understate the mines.</source>
      <translation>Контактів значно менше, ніж передбачає p_FA: в області їх {found}, хоча самі лише хибні тривоги мали б дати близько {expected}. Список контактів може бути неповним або p_FA — неправильною. Ці числа можуть занижувати кількість мін.</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Ознака</translation>
    </message>
    <message>
      <source>Feature diagnosis</source>
      <translation>Діагностика ознак</translation>
    </message>
    <message>
      <source>Feature fields</source>
      <translation>Поля ознак</translation>
    </message>
    <message>
      <source>Feature table</source>
      <translation>Таблиця ознак</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Ознаки</translation>
    </message>
    <message>
      <source>Feed-forward network</source>
      <translation>Мережа прямого поширення</translation>
    </message>
    <message>
      <source>Field names, separated by commas. Each hub layer that has one gives its nearest feature's value.</source>
      <translation>Назви полів через кому. Кожен опорний шар, що має таке поле, дає значення свого найближчого об'єкта.</translation>
    </message>
    <message>
      <source>Field: detected</source>
      <translation>Поле: виявлено</translation>
    </message>
    <message>
      <source>Fields in which Bayes Net was better</source>
      <translation>Поля, у яких Bayes Net був кращим</translation>
    </message>
    <message>
      <source>Find areas</source>
      <translation>Знайти ділянки</translation>
    </message>
    <message>
      <source>Finds a route of a few straight legs with the least risk for its length.</source>
      <translation>Знаходить маршрут із кількох прямих відрізків з найменшим для своєї довжини ризиком.</translation>
    </message>
    <message>
      <source>Finds the model's features in the table by name, in any order. A category that the model has not seen counts as missing. The fields added are score, applies, class, class_name and reasons.</source>
      <translation>Знаходить ознаки моделі в таблиці за назвами, у будь-якому порядку. Категорія, якої модель не бачила, вважається відсутнім значенням. Додаються поля score, applies, class, class_name і reasons.</translation>
    </message>
    <message>
      <source>Finds the smallest trial that shows the rate with the confidence, if no more than the allowed targets are missed. Even a good method may fail it, so it also gives the chance of passing. Allowing more misses raises that chance, and the size.</source>
      <translation>Знаходить найменше випробування, що підтверджує рівень із заданою довірчою ймовірністю, якщо пропущено не більше цілей, ніж дозволено. Навіть добрий метод може його не пройти, тому наводиться також імовірність проходження. Більша кількість дозволених пропусків підвищує і цю ймовірність, і обсяг випробування.</translation>
    </message>
    <message>
      <source>Fisher's p</source>
      <translation>p Фішера</translation>
    </message>
    <message>
      <source>Five classes of score, and recorded hazard, not assessed, released and cancelled.</source>
      <translation>П'ять класів за балом, а також «облікована небезпека», «не оцінено», «вивільнено» та «скасовано».</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>Позначка</translation>
    </message>
    <message>
      <source>For a range of rates: the density, and the chance that the rate is higher.</source>
      <translation>Для діапазону рівнів: густина та ймовірність того, що рівень вищий.</translation>
    </message>
    <message>
      <source>For a table, if it is not called latitude, lat, northing or y.</source>
      <translation>Для таблиці, якщо стовпець не називається latitude, lat, northing або y.</translation>
    </message>
    <message>
      <source>For a table, if it is not called longitude, lon, easting or x.</source>
      <translation>Для таблиці, якщо стовпець не називається longitude, lon, easting або x.</translation>
    </message>
    <message>
      <source>For an export that mixes open, cleared and cancelled records. Without it, every record is open.</source>
      <translation>Для експорту, де змішано відкриті, розміновані та скасовані записи. Без нього всі записи вважаються відкритими.</translation>
    </message>
    <message>
      <source>For contacts given as eastings and northings, or as a layer with no CRS.</source>
      <translation>Для контактів, заданих прямокутними координатами або шаром без СК.</translation>
    </message>
    <message>
      <source>For each count, the probability that so many mines were deployed (p_deployed) and remain (p_remain).</source>
      <translation>Для кожної кількості — ймовірність того, що стільки мін було встановлено (p_deployed) і залишається (p_remain).</translation>
    </message>
    <message>
      <source>For each estimator and count of mines, its probability.</source>
      <translation>Імовірність для кожного методу оцінювання та кожної кількості мін.</translation>
    </message>
    <message>
      <source>For each estimator: its mean scores, its wins, and its test against Bayes Net.</source>
      <translation>Для кожного методу оцінювання: середні показники, перемоги й тест проти Bayes Net.</translation>
    </message>
    <message>
      <source>For files that were not saved as UTF-8: windows-1252, windows-1251 or UTF-16, for example.</source>
      <translation>Для файлів, збережених не в UTF-8: наприклад, windows-1252, windows-1251 або UTF-16.</translation>
    </message>
    <message>
      <source>For one search, instead of what speed and spacing give. NoData cannot be searched.</source>
      <translation>Для одного пошуку, замість значення за швидкістю та відстанню між треками. Там, де NoData, пошук неможливий.</translation>
    </message>
    <message>
      <source>For tables whose positions are eastings and northings. It is not the CRS of an output.</source>
      <translation>Для таблиць із прямокутними координатами. Це не СК результату.</translation>
    </message>
    <message>
      <source>For the chance of passing. By default, that of a method which misses half as often as is to be shown.</source>
      <translation>Для ймовірності проходження. Типово — рівень методу, що пропускає вдвічі рідше, ніж треба підтвердити.</translation>
    </message>
    <message>
      <source>For the published strategies. These points are scored, but never learnt from. The even strategy needs none.</source>
      <translation>Для опублікованих стратегій. Ці точки отримують бали, але ніколи не використовуються для навчання. Рівномірна стратегія їх не потребує.</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Знайдено</translation>
    </message>
    <message>
      <source>From 'Map remaining mines'. A map of your own with one band counts as surveyed wherever it has a value.</source>
      <translation>З «Картувати залишкові міни». Ваша власна одноканальна карта вважається обстеженою всюди, де вона має значення.</translation>
    </message>
    <message>
      <source>From 'Predict risk' or 'Desk assessment'.</source>
      <translation>Зі «Спрогнозувати ризик» або «Камеральна оцінка».</translation>
    </message>
    <message>
      <source>From 'Train model' or 'Desk assessment'.</source>
      <translation>З «Навчити модель» або «Камеральна оцінка».</translation>
    </message>
    <message>
      <source>From 0 to 1, instead of a raster.</source>
      <translation>Від 0 до 1, замість растра.</translation>
    </message>
    <message>
      <source>From 0 to 1. The survey covers this share of the width, from the left; the rest is NoData.</source>
      <translation>Від 0 до 1. Обстеження покриває цю частку ширини, починаючи зліва; решта — NoData.</translation>
    </message>
    <message>
      <source>From 0 to 1: give 95% as 0.95.</source>
      <translation>Від 0 до 1: 95% вказуйте як 0.95.</translation>
    </message>
    <message>
      <source>From 0 to 1: give 99.6% as 0.996.</source>
      <translation>Від 0 до 1: 99.6% вказуйте як 0.996.</translation>
    </message>
    <message>
      <source>From contact lists to remaining mines</source>
      <translation>Від списків контактів до залишкових мін</translation>
    </message>
    <message>
      <source>From edge to edge, both sides and the gap included.</source>
      <translation>Від краю до краю, разом з обома бортами та сліпою зоною.</translation>
    </message>
    <message>
      <source>From edge to edge, both sides and the gap included. By default it is the track spacing.</source>
      <translation>Від краю до краю, з обома бортами та сліпою зоною. Типово дорівнює відстані між треками.</translation>
    </message>
    <message>
      <source>From one track to the next.</source>
      <translation>Від одного треку до наступного.</translation>
    </message>
    <message>
      <source>From survey tracks to the safest route</source>
      <translation>Від треків обстеження до найбезпечнішого маршруту</translation>
    </message>
    <message>
      <source>From the end of one track to the start of the next.</source>
      <translation>Від кінця одного треку до початку наступного.</translation>
    </message>
    <message>
      <source>From the run that made a remaining-mine map. Without them, contacts are told from the map itself.</source>
      <translation>Із запуску, що створив карту залишкових мін. Без них контакти визначаються за самою картою.</translation>
    </message>
    <message>
      <source>From the run that made the map. With them, each contact counts at its own position and identified mines are named.</source>
      <translation>Із запуску, що створив карту. З ними кожен контакт враховується у своєму місці, а ідентифіковані міни вказуються за назвами.</translation>
    </message>
    <message>
      <source>Further rasters</source>
      <translation>Додаткові растри</translation>
    </message>
    <message>
      <source>Fuses the performance of a sonar survey with what was done to each contact: identification, charge, explosion, verification and second attack. The result is a map of the chance that a mine remains in each pixel, the risk of each contact, and the number of mines left with its 95% interval.</source>
      <translation>Поєднує ефективність гідролокаційного обстеження з діями щодо кожного контакту: ідентифікацією, зарядом, вибухом, перевіркою та повторною атакою. Результат — карта ймовірності того, що в кожному пікселі залишається міна, ризик кожного контакту та кількість залишкових мін з її 95% інтервалом.</translation>
    </message>
    <message>
      <source>GPX holds only features with a place, so '{file}' cannot hold this layer.</source>
      <translation>GPX зберігає лише об'єкти з координатами, тому «{file}» не може вмістити цей шар.</translation>
    </message>
    <message>
      <source>Gain in an hour</source>
      <translation>Приріст за годину</translation>
    </message>
    <message>
      <source>Give a weight for each of the {count} layers, and a spread for each or one for all. None may be negative. With decimal commas, put semicolons between them.</source>
      <translation>Вкажіть вагу для кожного шару (їх {count}) і розкид для кожного або один для всіх. Від'ємні значення недопустимі. Якщо вживаєте десяткові коми, розділяйте значення крапкою з комою.</translation>
    </message>
    <message>
      <source>Give at least one covariate: a hub layer, a raster or the elevation.</source>
      <translation>Вкажіть хоча б одну коваріату: опорний шар, растр або висоту.</translation>
    </message>
    <message>
      <source>Give at least one p_DC raster, and either a p_FA raster for each or none.</source>
      <translation>Вкажіть хоча б один растр p_DC, а растри p_FA — або для кожного, або для жодного.</translation>
    </message>
    <message>
      <source>Give at most ten values of eW to try, each above 0 and below 1.</source>
      <translation>Вкажіть не більше десяти пробних значень eW, кожне більше за 0 і менше за 1.</translation>
    </message>
    <message>
      <source>Give at most {most} buffers, each from 0.01 to {widest:,} m.</source>
      <translation>Вкажіть буфери (не більше {most}), кожен від 0.01 до {widest:,} м.</translation>
    </message>
    <message>
      <source>Give either a detection raster (DETECTION) or one probability (PROBABILITY), but not both.</source>
      <translation>Вкажіть або растр виявлення (DETECTION), або одну ймовірність (PROBABILITY), але не те й інше разом.</translation>
    </message>
    <message>
      <source>Give either a lateral range curve (CURVE), or a swath (WIDTH, PROBABILITY and any NADIR_GAP), but not both.</source>
      <translation>Вкажіть або криву бічної дальності (CURVE), або смугу огляду (WIDTH, PROBABILITY і за потреби NADIR_GAP), але не те й інше разом.</translation>
    </message>
    <message>
      <source>Give either a p_FA raster (PFA) or a density of false alarms (FALSE_ALARM_DENSITY), but not both.</source>
      <translation>Вкажіть або растр p_FA (PFA), або щільність хибних тривог (FALSE_ALARM_DENSITY), але не те й інше разом.</translation>
    </message>
    <message>
      <source>Give either calibration targets with any false alarms, or a mapping (MODEL), but not both.</source>
      <translation>Вкажіть або калібрувальні цілі з хибними тривогами, якщо вони є, або калібрувальну модель (MODEL), але не те й інше разом.</translation>
    </message>
    <message>
      <source>Give every contact in the area, NOMBOs and neutralised mines too: they tell how densely it was mined. The density is estimated from them, and its uncertainty is carried into every figure.</source>
      <translation>Вкажіть усі контакти в області, зокрема NOMBO та знешкоджені міни: вони свідчать про щільність мінування. Щільність оцінюється за ними, а її невизначеність враховується в кожному числі.</translation>
    </message>
    <message>
      <source>Give only the stretches on which the sonar was recording. The result feeds 'Map remaining mines'.</source>
      <translation>Вкажіть лише відрізки, на яких гідролокатор вів запис. Результат передається в «Картувати залишкові міни».</translation>
    </message>
    <message>
      <source>Give the recorded hazards too, so that the model can use nearness to them. Without them, the automatic model takes the labelled rows for the records, and the others use no nearness.</source>
      <translation>Вкажіть також обліковані небезпечні території, щоб модель могла враховувати близькість до них. Без них автоматична модель вважає обліковими записами рядки з мітками, а інші моделі не враховують близькості.</translation>
    </message>
    <message>
      <source>Give the recorded hazards, the area in which records were kept, and whatever layers may bear on where mines were laid. It draws samples, measures their features, trains a model, scores every cell and classifies the map. Each of those steps is also an algorithm of its own.</source>
      <translation>Вкажіть обліковані небезпечні території, область, де вівся облік, і будь-які шари, що можуть бути пов'язані з місцями мінування. Алгоритм відбирає зразки, вимірює їхні ознаки, навчає модель, обчислює бал кожної комірки та класифікує карту. Кожен із цих кроків є також окремим алгоритмом.</translation>
    </message>
    <message>
      <source>Give your own p_DC and p_FA, or leave them out for a made-up seabed. The defaults are the field of Hammond, Midtgaard and Connors (2021): 2 km by 1 km, with 15 mines on average. The same seed gives the same hunt.</source>
      <translation>Вкажіть власні p_DC і p_FA або пропустіть їх, щоб отримати вигадане дно. Типові значення відповідають полю з Hammond, Midtgaard and Connors (2021): 2 км на 1 км, у середньому 15 мін. Те саме зерно дає той самий пошук мін.</translation>
    </message>
    <message>
      <source>Gives each route the chance that a remaining mine lies within the damage radius.</source>
      <translation>Визначає для кожного маршруту ймовірність того, що в радіусі ураження є залишкова міна.</translation>
    </message>
    <message>
      <source>Gives each row of a feature table a score, a class and the reasons for them.</source>
      <translation>Надає кожному рядку таблиці ознак бал, клас і їхні причини.</translation>
    </message>
    <message>
      <source>Gives the correlation of each pair of numeric features, each one's variance inflation factor (VIF), and box plots for each study area. A VIF above 5 means that the other features nearly determine that one.</source>
      <translation>Дає кореляцію кожної пари числових ознак, коефіцієнт інфляції дисперсії (VIF) кожної з них і коробкові діаграми для кожної області дослідження. VIF понад 5 означає, що цю ознаку майже повністю визначають інші.</translation>
    </message>
    <message>
      <source>Gives the number of test targets that it takes to show a detection rate.</source>
      <translation>Дає кількість тестових цілей, потрібну, щоб підтвердити рівень виявлення.</translation>
    </message>
    <message>
      <source>Gives the posterior of the detection rate, its shortest interval at the confidence, and the chance that it is above the rate to be shown. Finding every one of a few targets does not show a rate of 100%.</source>
      <translation>Дає апостеріорний розподіл рівня виявлення, його найкоротший інтервал за заданої довірчої ймовірності та ймовірність того, що він вищий за рівень, який треба підтвердити. Виявлення всіх цілей, коли їх лише кілька, не підтверджує рівня 100%.</translation>
    </message>
    <message>
      <source>Graph network</source>
      <translation>Графова мережа</translation>
    </message>
    <message>
      <source>Graph network with distance weights</source>
      <translation>Графова мережа з вагами за відстанню</translation>
    </message>
    <message>
      <source>Grey has no p_DC, and counts as not surveyed. The mapping holds only for this sonar, its settings and processing, and targets like those used.</source>
      <translation>Сірі ділянки не мають p_DC і вважаються необстеженими. Калібрувальна модель чинна лише для цього гідролокатора, його налаштувань і обробки та для цілей, подібних до використаних.</translation>
    </message>
    <message>
      <source>Ground truth</source>
      <translation>Істинні дані</translation>
    </message>
    <message>
      <source>Group field</source>
      <translation>Поле групи</translation>
    </message>
    <message>
      <source>Grows compact areas from the best-scoring land until the budget is spent, and ranks them. Cells that a recorded, cleared, cancelled, surveyed or excluded feature reaches into are left out. With a population raster, land near people counts up to twice, where the model applies.</source>
      <translation>Нарощує компактні ділянки від земель із найвищими балами, доки не вичерпано бюджет, і ранжує їх. Комірки, які зачіпає облікований, розмінований, скасований, обстежений або виключений об'єкт, пропускаються. З растром населення землі поблизу людей мають до двох разів більшу вагу там, де модель застосовна.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Файли HTML (*.html)</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Складна</translation>
    </message>
    <message>
      <source>Hatched polygons over the water that has not been searched. They always load with the map.</source>
      <translation>Заштриховані полігони над акваторією, де пошук не проводився. Вони завжди завантажуються разом із картою.</translation>
    </message>
    <message>
      <source>Hazard</source>
      <translation>Небезпека</translation>
    </message>
    <message>
      <source>Hazard (95%)</source>
      <translation>Небезпека (95%)</translation>
    </message>
    <message>
      <source>Hazard found</source>
      <translation>Знайдена небезпечна площа</translation>
    </message>
    <message>
      <source>Hazard found against land surveyed</source>
      <translation>Знайдена небезпечна площа залежно від обстежених земель</translation>
    </message>
    <message>
      <source>Hazards</source>
      <translation>Небезпечні території</translation>
    </message>
    <message>
      <source>Hazards that have been cleared. They are learnt from as hazards, and drawn as released.</source>
      <translation>Небезпечні території, які вже розміновано. Для навчання вони вважаються небезпечними, а на карті показуються як вивільнені.</translation>
    </message>
    <message>
      <source>Height, pixels</source>
      <translation>Висота, пікселів</translation>
    </message>
    <message>
      <source>Heights in metres, unless the file names another unit. It gives the elevation, and the slope in percent.</source>
      <translation>Висоти в метрах, якщо у файлі не вказано інших одиниць. Дає висоту та ухил у відсотках.</translation>
    </message>
    <message>
      <source>Held-out blocks</source>
      <translation>Контрольні блоки</translation>
    </message>
    <message>
      <source>Held-out land</source>
      <translation>Контрольні землі</translation>
    </message>
    <message>
      <source>Held-out land: blocks of {side:,.0f} m in five folds. Training and records were kept {gap:,.0f} m away from them.</source>
      <translation>Контрольні (вилучені з навчання) землі: блоки по {side:,.0f} м у п'яти частинах. Навчальні дані та облікові записи були віддалені від них на {gap:,.0f} м.</translation>
    </message>
    <message>
      <source>Held-out land: whole groups, in up to five folds.</source>
      <translation>Контрольні (вилучені з навчання) землі: цілі групи, щонайбільше в п'яти частинах.</translation>
    </message>
    <message>
      <source>Held-out seabed, from the least cluttered</source>
      <translation>Контрольні ділянки дна, від найменш засмічених</translation>
    </message>
    <message>
      <source>Hidden hazards</source>
      <translation>Приховані небезпечні території</translation>
    </message>
    <message>
      <source>Hidden hazards among the records</source>
      <translation>Приховані небезпечні території в межах обліку</translation>
    </message>
    <message>
      <source>Hidden hazards: a fifth of the clusters of hazards was hidden at a time, and scored by models from other blocks. This is the skill to expect among the records, if the hazards still unknown lie like the known ones.</source>
      <translation>Приховані небезпечні території: щоразу приховували п'яту частину їхніх скупчень і оцінювали моделями з інших блоків. Такої якості слід очікувати в межах обліку, якщо ще невідомі небезпечні території розташовані так само, як відомі.</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Високий</translation>
    </message>
    <message>
      <source>Highest dependence of a pair</source>
      <translation>Найвища залежність у парі</translation>
    </message>
    <message>
      <source>Highest possible density, mines per km²</source>
      <translation>Найвища можлива щільність, мін на км²</translation>
    </message>
    <message>
      <source>Highest risk of a route</source>
      <translation>Найвищий ризик маршруту</translation>
    </message>
    <message>
      <source>Highest upper end of its 95% interval</source>
      <translation>Найвища верхня межа її 95% інтервалу</translation>
    </message>
    <message>
      <source>Hours</source>
      <translation>Години</translation>
    </message>
    <message>
      <source>Hours for each km²</source>
      <translation>Годин на км²</translation>
    </message>
    <message>
      <source>Hours so far</source>
      <translation>Годин від початку</translation>
    </message>
    <message>
      <source>Hours that the boxes take</source>
      <translation>Годин на райони пошуку</translation>
    </message>
    <message>
      <source>How far hard negatives lie from the nearest hazard, separated by commas. By default 50, 500 and 5000, or 500 for the hard strategy.</source>
      <translation>Відстані від складних негативних зразків до найближчої небезпечної території, через кому. Типово 50, 500 і 5000 або 500 для складної стратегії.</translation>
    </message>
    <message>
      <source>How far to each side of the route a mine can damage the ship.</source>
      <translation>На якій відстані з кожного боку маршруту міна може пошкодити судно.</translation>
    </message>
    <message>
      <source>How many of them were found.</source>
      <translation>Скільки з них знайдено.</translation>
    </message>
    <message>
      <source>How much survey the ranking saves</source>
      <translation>Скільки обстеження заощаджує ранжування</translation>
    </message>
    <message>
      <source>Hub fields</source>
      <translation>Поля опорних шарів</translation>
    </message>
    <message>
      <source>Hub fields to copy</source>
      <translation>Поля опорного шару для копіювання</translation>
    </message>
    <message>
      <source>Hub layers</source>
      <translation>Опорні шари</translation>
    </message>
    <message>
      <source>Hub layers in the base features</source>
      <translation>Опорні шари в базових ознаках</translation>
    </message>
    <message>
      <source>Hubs</source>
      <translation>Опорні об'єкти</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>Гібридна</translation>
    </message>
    <message>
      <source>Hypotheses</source>
      <translation>Гіпотези</translation>
    </message>
    <message>
      <source>Identification</source>
      <translation>Ідентифікація</translation>
    </message>
    <message>
      <source>Identified as</source>
      <translation>Ідентифіковано як</translation>
    </message>
    <message>
      <source>Identified mines not yet neutralised</source>
      <translation>Ідентифіковані, але ще не знешкоджені міни</translation>
    </message>
    <message>
      <source>Identified mines not yet neutralised: {count}, of which {attacked} attacked with no sign of success.</source>
      <translation>Ідентифікованих, але ще не знешкоджених мін: {count}, з них атаковано без ознак успіху: {attacked}.</translation>
    </message>
    <message>
      <source>Identify</source>
      <translation>Ідентифікувати</translation>
    </message>
    <message>
      <source>If it is right, give the rows as a layer, such as a GeoPackage.</source>
      <translation>Якщо вона правильна, подайте рядки як шар, наприклад GeoPackage.</translation>
    </message>
    <message>
      <source>If it is right, write N, S, E or W after both its angles, or give the rows as a layer.</source>
      <translation>Якщо вона правильна, допишіть N, S, E або W після обох її кутів або подайте рядки як шар.</translation>
    </message>
    <message>
      <source>If one layer is both the input and the hubs, a feature is not its own neighbour. A feature without a geometry keeps its row and has no distance.</source>
      <translation>Якщо один шар є і вхідним, і опорним, об'єкт не вважається власним сусідом. Об'єкт без геометрії зберігає свій рядок і не має відстані.</translation>
    </message>
    <message>
      <source>If one of those values stands for missing data, declare it as NoData.</source>
      <translation>Якщо одне з цих значень позначає відсутні дані, задайте його як NoData.</translation>
    </message>
    <message>
      <source>If that is evidence, record it in a column '{field}', or choose the column as {parameter}.</source>
      <translation>Якщо це доказ, запишіть його в стовпець '{field}' або виберіть цей стовпець як {parameter}.</translation>
    </message>
    <message>
      <source>If that is evidence, record it in a column '{field}'.</source>
      <translation>Якщо це доказ, запишіть його в стовпець '{field}'.</translation>
    </message>
    <message>
      <source>If the area really has no records, run without HAZARDS.</source>
      <translation>Якщо в області справді немає записів, запустіть без HAZARDS.</translation>
    </message>
    <message>
      <source>If the column is no evidence, name it in 'Columns to ignore' (IGNORE_FIELDS), or put '{prefix}' before its heading.</source>
      <translation>Якщо стовпець не є доказом, укажіть його в полі 'Стовпці, які слід пропустити' (IGNORE_FIELDS) або додайте '{prefix}' перед його заголовком.</translation>
    </message>
    <message>
      <source>If the column is no evidence, put '{prefix}' before its heading.</source>
      <translation>Якщо стовпець не є доказом, додайте '{prefix}' перед його заголовком.</translation>
    </message>
    <message>
      <source>In '{layer}', the risk of '{name}' is that of an attacked mine, but no column 'charge' or 'explosion' says that a charge was fired. Record it there if one was, and make the map again.</source>
      <translation>У '{layer}' ризик '{name}' відповідає атакованій міні, але жоден стовпець 'charge' чи 'explosion' не вказує, що заряд підірвано. Запишіть це там, якщо так було, і створіть карту заново.</translation>
    </message>
    <message>
      <source>In '{table}', several columns could hold '{field}': {columns}. Put '{prefix}' before the heading of all but one.</source>
      <translation>У '{table}' кілька стовпців можуть містити '{field}': {columns}. Додайте '{prefix}' перед заголовками всіх, крім одного.</translation>
    </message>
    <message>
      <source>In '{table}', {fault}</source>
      <translation>У '{table}' {fault}</translation>
    </message>
    <message>
      <source>In cells of 2 m by 2 m, each with its own p_DC and p_FA, drawn as in the paper.</source>
      <translation>У комірках 2 м на 2 м, кожна з власними p_DC і p_FA, згенерованими як у статті.</translation>
    </message>
    <message>
      <source>In order, separated by commas. Features take these names instead of their layers' own.</source>
      <translation>По порядку, через кому. Ознаки отримують ці назви замість назв своїх шарів.</translation>
    </message>
    <message>
      <source>In the column '{column}', '{value}' could have decimals or thousands. Save it without thousands separators, or with decimal points.</source>
      <translation>У стовпці «{column}» роздільник у «{value}» може бути десятковим або роздільником тисяч. Збережіть дані без роздільників тисяч або з десятковими крапками.</translation>
    </message>
    <message>
      <source>In the order to search them, with their hours and gains.</source>
      <translation>У порядку пошуку, з годинами та приростом.</translation>
    </message>
    <message>
      <source>Input layer</source>
      <translation>Вхідний шар</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Вхідні дані</translation>
    </message>
    <message>
      <source>Inputs and parameters</source>
      <translation>Вхідні дані та параметри</translation>
    </message>
    <message>
      <source>Instead of the same number in each hazard. The even strategy always does this.</source>
      <translation>Замість однакової кількості в кожній небезпечній території. Рівномірна стратегія завжди робить саме так.</translation>
    </message>
    <message>
      <source>Is or was a mine</source>
      <translation>Є або був міною</translation>
    </message>
    <message>
      <source>It adds the exact method, and scores that do not reward overconfidence. Lower the share surveyed to see them differ.</source>
      <translation>Додає точний метод і показники, що не заохочують надмірної впевненості. Зменште обстежену частку, щоб побачити різницю між ними.</translation>
    </message>
    <message>
      <source>It counts at the map's risk for it, but may even be land.</source>
      <translation>Вона враховується з ризиком, який дає для неї карта, але там може бути навіть суходіл.</translation>
    </message>
    <message>
      <source>It flags a feature that is constant, that only numbers the rows, or that is fixed within each group. A model can use the last two to recognise a place, which is of no use on new land.</source>
      <translation>Позначає ознаку, яка є сталою, лише нумерує рядки або незмінна в межах кожної групи. За двома останніми модель може впізнавати місце, що нічого не дає на нових землях.</translation>
    </message>
    <message>
      <source>It gives each method's rates, a test of whether each pair misses the same mines, and the rates of the ways to combine them. The dependence feeds 'Combine surveys'.</source>
      <translation>Дає показники кожного методу, тест того, чи кожна пара пропускає ті самі міни, і показники способів їх об'єднання. Залежність передається в «Об'єднати обстеження».</translation>
    </message>
    <message>
      <source>It gives true negatives, and lowers the score of the land that it covers. It is not drawn as released.</source>
      <translation>Дає справжні негативні зразки та знижує бал земель, які покриває. Вони не показуються як вивільнені.</translation>
    </message>
    <message>
      <source>It is not for minefields, where finding nothing in one place does not make another more dangerous.</source>
      <translation>Не призначено для мінних полів, де відсутність знахідок в одному місці не робить інше небезпечнішим.</translation>
    </message>
    <message>
      <source>It is rounded to whole pixels of the mosaic.</source>
      <translation>Округлюється до цілих пікселів мозаїки.</translation>
    </message>
    <message>
      <source>It is worked out with each sample's own hazard hidden. The published method does not use it.</source>
      <translation>Обчислюється з прихованою власною небезпечною територією кожного зразка. Опублікований метод її не використовує.</translation>
    </message>
    <message>
      <source>It is written only if p_FA rasters are given.</source>
      <translation>Записується, лише якщо вказано растри p_FA.</translation>
    </message>
    <message>
      <source>It is written only if the mapping has learnt from false alarms.</source>
      <translation>Записується, лише якщо калібрувальну модель навчено на хибних тривогах.</translation>
    </message>
    <message>
      <source>It knows nothing of depth, traffic or turning circles. Give shoals as no-go areas, and check it on the chart.</source>
      <translation>Він зовсім не враховує глибин, руху суден і радіусів циркуляції. Задайте мілини як заборонені зони та перевірте маршрут за навігаційною картою.</translation>
    </message>
    <message>
      <source>It learnt from {positives:,} positives and {negatives:,} negatives.</source>
      <translation>Зразків для навчання: позитивних — {positives:,}, негативних — {negatives:,}.</translation>
    </message>
    <message>
      <source>It may reach past the area of the records. By default it is that area.</source>
      <translation>Може виходити за межі області обліку. Типово збігається з нею.</translation>
    </message>
    <message>
      <source>It may reach past the land that the model learnt from.</source>
      <translation>Може виходити за межі земель, на яких навчалася модель.</translation>
    </message>
    <message>
      <source>It shares a layer's weight among its features. By default they get equal shares.</source>
      <translation>Розподіляє вагу шару між його об'єктами. Типово їхні частки рівні.</translation>
    </message>
    <message>
      <source>Joins contact lists into one evidence layer with a drop-down form.</source>
      <translation>Об'єднує списки контактів в один шар доказів із формою зі спадними списками.</translation>
    </message>
    <message>
      <source>Joins the contact lists of several sorties into one evidence layer, and maps the mines that remain.</source>
      <translation>Об'єднує списки контактів кількох виходів в один шар доказів і картує залишкові міни.</translation>
    </message>
    <message>
      <source>Kind of map</source>
      <translation>Тип карти</translation>
    </message>
    <message>
      <source>Kind of seabed</source>
      <translation>Тип дна</translation>
    </message>
    <message>
      <source>Known density, mines per km²</source>
      <translation>Відома щільність, мін на км²</translation>
    </message>
    <message>
      <source>Label field</source>
      <translation>Поле мітки</translation>
    </message>
    <message>
      <source>Land</source>
      <translation>Землі</translation>
    </message>
    <message>
      <source>Land and Hazard are each class's share of all that was held out. Mined is the share of the class's own land that was recorded hazard. A class with no held-out hazard may still hold mines.</source>
      <translation>«Землі» та «Небезпека» — частки кожного класу в усіх контрольних даних. «Заміновано» — частка земель самого класу, що була облікована як небезпечна. Клас без контрольних небезпечних територій усе одно може містити міни.</translation>
    </message>
    <message>
      <source>Land by score. Drag a cut to move it, or pick one with Up and Down and move it with Left and Right.</source>
      <translation>Землі за балом. Перетягніть поріг або виберіть його клавішами «Вгору» і «Вниз» та пересуньте клавішами «Ліворуч» і «Праворуч».</translation>
    </message>
    <message>
      <source>Land in it with no record is taken for a negative. Leave out land that no one has reported on.</source>
      <translation>Землі в її межах без запису вважаються негативними зразками. Не включайте землі, про які ніхто не звітував.</translation>
    </message>
    <message>
      <source>Land surveyed, best score first</source>
      <translation>Обстежені землі, від найвищого бала</translation>
    </message>
    <message>
      <source>Land that is released, tasked already, or out of reach.</source>
      <translation>Землі, які вивільнено, вже включено в завдання або які недоступні.</translation>
    </message>
    <message>
      <source>Land to survey for 80% of the hazard</source>
      <translation>Землі, які треба обстежити для 80% небезпечної площі</translation>
    </message>
    <message>
      <source>Lateral range curve</source>
      <translation>Крива бічної дальності</translation>
    </message>
    <message>
      <source>Latitude, longitude</source>
      <translation>Широта, довгота</translation>
    </message>
    <message>
      <source>Lawn-mower tracks for each box. Save them as GPX for a plotter.</source>
      <translation>Паралельні галси для кожного району пошуку. Збережіть їх як GPX для картплотера.</translation>
    </message>
    <message>
      <source>Layer '{layer}' cannot be placed in {crs}. Check its CRS.</source>
      <translation>Шар «{layer}» не вдається розмістити в {crs}. Перевірте його СК.</translation>
    </message>
    <message>
      <source>Layer '{layer}' cannot be read: {reason}</source>
      <translation>Не вдається прочитати шар «{layer}»: {reason}</translation>
    </message>
    <message>
      <source>Layer '{layer}' has a p_FA of 1 in pixels so large that this says nothing of how many false alarms they hold. Use smaller pixels, or a density of false alarms.</source>
      <translation>Шар «{layer}» має p_FA, рівну 1, у таких великих пікселях, що це нічого не каже про кількість хибних тривог у них. Використайте менші пікселі або щільність хибних тривог.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has been resampled or reprojected, which can drop or blur the pixel of a mine. Give the original map, which may have any CRS, or add the contacts from 'Map remaining mines' (CONTACTS).</source>
      <translation>Шар «{layer}» передискретизовано або перепроєктовано, через що піксель міни міг зникнути або розмитися. Вкажіть початкову карту, яка може мати будь-яку систему координат, або додайте контакти з алгоритму «Картувати залишкові міни» (CONTACTS).</translation>
    </message>
    <message>
      <source>Layer '{layer}' has colours or names for its values, so they are codes of classes, and cannot be used as '{parameter}'. Turn them into amounts with 'Reclassify by table'.</source>
      <translation>Значення шару «{layer}» мають кольори або назви, отже це коди класів, і їх не можна використати як «{parameter}». Перетворіть їх на величини за допомогою «Перекласифікувати за таблицею».</translation>
    </message>
    <message>
      <source>Layer '{layer}' has coordinates that do not fit its CRS, {crs}, or that lie too far from the other layers. Check its CRS.</source>
      <translation>Координати шару «{layer}» не відповідають його СК ({crs}) або лежать надто далеко від інших шарів. Перевірте його СК.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has costs of 0. Make water that cannot be searched NoData.</source>
      <translation>Шар «{layer}» містить нульові витрати. Позначте акваторію, де пошук неможливий, як NoData.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has lost the band that says where the model applies, so land that was not assessed would pass for low. Give the score raster with all its bands.</source>
      <translation>Шар «{layer}» утратив канал, який вказує, де модель застосовна, тому неоцінені землі виглядали б як землі низького класу. Укажіть растр балів з усіма каналами.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no CRS, so its place and size on the ground are unknown. Assign it one.</source>
      <translation>Шар «{layer}» не має СК, тож його положення й розмір на місцевості невідомі. Призначте йому СК.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no band {band}.</source>
      <translation>Шар «{layer}» не має каналу {band}.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no geometry in {count} of its {total} features: {numbers}. Draw them, or delete them.</source>
      <translation>У шарі '{layer}' немає геометрії в {count} з {total} об'єктів: {numbers}. Накресліть або видаліть їх.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no probability above 0 to search for.</source>
      <translation>У шарі «{layer}» немає ймовірності, більшої за 0, тож шукати нічого.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no value anywhere in the area. Check its extent and CRS.</source>
      <translation>Шар «{layer}» не має значень ніде в області. Перевірте його охоплення та СК.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no value at any target. Check its extent and CRS.</source>
      <translation>Шар «{layer}» не має значення в місці жодної цілі. Перевірте його охоплення та СК.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no weight above 0 inside the area.</source>
      <translation>Шар «{layer}» не має в межах області ваги, більшої за 0.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has several bands, and does not say what they hold. Choose the kind of map (KIND).</source>
      <translation>Шар «{layer}» має кілька каналів і не вказує, що вони містять. Виберіть тип карти (KIND).</translation>
    </message>
    <message>
      <source>Layer '{layer}' has values only in scattered patches, and the rest is read as missing. If it counts people, and NoData means nobody, give it a name with 'population' in RASTER_NAMES.</source>
      <translation>Шар «{layer}» має значення лише в розкиданих ділянках, а решту прочитано як відсутні дані. Якщо він містить кількість людей і NoData означає «нікого», дайте йому назву зі словом «population» у RASTER_NAMES.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has values only where people live, so its NoData is read as nobody.</source>
      <translation>Шар «{layer}» має значення лише там, де живуть люди, тому його NoData читається як відсутність населення.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has {count} study areas, and the limit is {limit}. Select some.</source>
      <translation>Областей дослідження в шарі «{layer}»: {count}, а межа — {limit}. Виберіть деякі з них.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds chances for pixels of {made:,.6g} m², but has been resampled to {now:,.6g} m², which makes them wrong. Give the original raster. It may have any grid and CRS.</source>
      <translation>Шар «{layer}» містить імовірності для пікселів площею {made:,.6g} м², але його передискретизовано до {now:,.6g} м², через що вони хибні. Вкажіть початковий растр. Він може мати будь-яку сітку та СК.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds classes, not scores. Give the score raster from 'Predict risk' or 'Desk assessment'.</source>
      <translation>Шар «{layer}» містить класи, а не бали. Укажіть растр балів зі «Спрогнозувати ризик» або «Камеральна оцінка».</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds codes of classes, and is read as categories.</source>
      <translation>Шар «{layer}» містить коди класів і читається як категорії.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds codes of classes, but the model learnt '{name}' from amounts. Give the raster that it learnt from, or train it anew.</source>
      <translation>Шар «{layer}» містить коди класів, але модель вивчила «{name}» за кількісними значеннями. Укажіть растр, на якому вона навчалася, або навчіть її заново.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no feature with a geometry and a weight.</source>
      <translation>У шарі «{layer}» немає жодного об'єкта з геометрією та вагою.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no feature with a geometry.</source>
      <translation>У шарі «{layer}» немає жодного об'єкта з геометрією.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no open or cleared hazard.</source>
      <translation>У шарі «{layer}» немає жодної відкритої чи розмінованої небезпечної території.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no polygon.</source>
      <translation>У шарі «{layer}» немає жодного полігона.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds only a few whole numbers, which are read as amounts. If they are codes of classes, give it a name with 'class' in RASTER_NAMES.</source>
      <translation>Шар «{layer}» містить лише кілька цілих чисел, які прочитано як величини. Якщо це коди класів, дайте йому назву зі словом «class» у RASTER_NAMES.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds {held}, so it cannot be used as '{parameter}'. Choose another raster or band.</source>
      <translation>Шар «{layer}» містить {held}, тож його не можна використати як «{parameter}». Виберіть інший растр або канал.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is a remaining-mine map that has lost the band which tells surveyed from unsurveyed water. Give the whole map from 'Map remaining mines'.</source>
      <translation>Шар «{layer}» — карта залишкових мін, що втратила канал, який відрізняє обстежену акваторію від необстеженої. Вкажіть повну карту з «Картувати залишкові міни».</translation>
    </message>
    <message>
      <source>Layer '{layer}' is close to 0 everywhere but in single pixels, like a remaining-mine map or a p_FA, so it cannot be used as '{parameter}'. Give the survey's own chance of detection.</source>
      <translation>Шар «{layer}» близький до 0 всюди, крім окремих пікселів, як карта залишкових мін або p_FA, тож його не можна використати як «{parameter}». Вкажіть імовірність виявлення самого обстеження.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is far smaller than a cell. Choose a smaller cell size.</source>
      <translation>Шар «{layer}» значно менший за комірку. Виберіть менший розмір комірки.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is high over wide areas and 0 elsewhere, like a p_DC, so it cannot be used as '{parameter}'. Give the map from 'Map remaining mines'. If it is a risk map of your own, raise its zeros to a small chance, such as 1e-9.</source>
      <translation>Шар «{layer}» має високі значення на великих площах і 0 на решті, як p_DC, тож його не можна використати як «{parameter}». Вкажіть карту з «Картувати залишкові міни». Якщо це ваша власна карта ризику, замініть її нулі малою ймовірністю, наприклад 1e-9.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is in '{unit}', and is converted to metres.</source>
      <translation>Шар «{layer}» має одиниці «{unit}»; його переведено в метри.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is not a raster file. Export it as a GeoTIFF first.</source>
      <translation>Шар «{layer}» не є растровим файлом. Спочатку експортуйте його як GeoTIFF.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is not georeferenced on a regular grid. Warp it first.</source>
      <translation>Шар «{layer}» не прив'язано до регулярної сітки. Спочатку перепроєктуйте його (Warp).</translation>
    </message>
    <message>
      <source>Layer '{layer}' joins rasters that hold different things, or comes from a later release of MineRisk. Give the original rasters, or join surveys with 'Combine surveys'.</source>
      <translation>Шар «{layer}» поєднує растри з різним вмістом або створений новішою версією MineRisk. Вкажіть початкові растри або поєднайте обстеження за допомогою «Об'єднати обстеження».</translation>
    </message>
    <message>
      <source>Layer '{layer}' lies outside the range of its CRS, {crs}.</source>
      <translation>Шар «{layer}» лежить поза межами своєї СК ({crs}).</translation>
    </message>
    <message>
      <source>Layer '{layer}' lies outside the range of the CRS of p_DC. Check its own.</source>
      <translation>Шар «{layer}» лежить поза межами СК растра p_DC. Перевірте його власну СК.</translation>
    </message>
    <message>
      <source>Layer '{layer}' looks like a map of mines at sea, not like scores of land. Give the score raster from 'Predict risk' or 'Desk assessment'.</source>
      <translation>Шар «{layer}» схожий на карту мін у морі, а не на бали земель. Укажіть растр балів зі «Спрогнозувати ризик» або «Камеральна оцінка».</translation>
    </message>
    <message>
      <source>Layer '{layer}' looks like a remaining-mine map that has lost its label, as in a raster calculator. Give the original map, or choose the kind of map (KIND).</source>
      <translation>Шар «{layer}» схожий на карту залишкових мін, що втратила позначку, як буває в калькуляторі растрів. Вкажіть початкову карту або виберіть тип карти (KIND).</translation>
    </message>
    <message>
      <source>Layer '{layer}' must hold lines. Join points with 'Points to path' first.</source>
      <translation>Шар «{layer}» має містити лінії. Спочатку з'єднайте точки алгоритмом «Точки в шлях» (Points to path).</translation>
    </message>
    <message>
      <source>Layer '{layer}' must hold probabilities from 0 to 1, but its values run from {low:g} to {high:g}. {hint}</source>
      <translation>Шар «{layer}» має містити ймовірності від 0 до 1, але його значення — від {low:g} до {high:g}. {hint}</translation>
    </message>
    <message>
      <source>Layer '{layer}' must hold weights of 0 or more, but its values run from {low:g} to {high:g}. If one of those values stands for missing data, declare it as NoData.</source>
      <translation>Шар «{layer}» має містити ваги, не менші за 0, але його значення — від {low:g} до {high:g}. Якщо одне з цих значень позначає відсутні дані, задайте його як NoData.</translation>
    </message>
    <message>
      <source>Layer '{layer}' reaches {height:,.0f} m, which is higher than any land. If its heights are in feet, multiply it by 0.3048 in the raster calculator. If that value stands for missing data, declare it as NoData.</source>
      <translation>Шар «{layer}» сягає {height:,.0f} м, що вище за будь-який суходіл. Якщо висоти подано у футах, помножте його на 0.3048 у калькуляторі растрів. Якщо це значення позначає відсутні дані, задайте його як NoData.</translation>
    </message>
    <message>
      <source>Layer '{layer}': {repaired} invalid geometries repaired, {skipped} features without one skipped.</source>
      <translation>Шар «{layer}»: виправлено некоректних геометрій — {repaired}, пропущено об'єктів без геометрії — {skipped}.</translation>
    </message>
    <message>
      <source>Layer '{layer}': {repaired} invalid geometries repaired, {skipped} without an area skipped.</source>
      <translation>Шар «{layer}»: виправлено некоректних геометрій — {repaired}, пропущено без площі — {skipped}.</translation>
    </message>
    <message>
      <source>Lays mines at random, searches for them, and follows up each contact as officers would. The outputs feed 'Map remaining mines', and the ground truth shows how well it did. Use it for training, or to see what a survey can achieve.</source>
      <translation>Випадково встановлює міни, шукає їх і опрацьовує кожен контакт так, як це робили б офіцери. Результати передаються в «Картувати залишкові міни», а істинні дані показують, наскільки добре спрацював цей алгоритм. Використовуйте для навчання або щоб побачити, чого може досягти обстеження.</translation>
    </message>
    <message>
      <source>Learns from recorded hazards which land to survey first, and maps it.</source>
      <translation>За облікованими небезпечними територіями визначає, які землі обстежувати першими, і картує їх.</translation>
    </message>
    <message>
      <source>Learns p_DC and p_FA from calibration targets, and maps them over a mosaic.</source>
      <translation>Визначає p_DC і p_FA за калібрувальними цілями та картує їх на мозаїці.</translation>
    </message>
    <message>
      <source>Learns to tell hazard from other land, and saves a model file for 'Predict risk' and 'Score points'. Its skill is always measured on blocks of land, or on groups, that were held out of training.</source>
      <translation>Навчається відрізняти небезпечні території від інших земель і зберігає файл моделі для «Спрогнозувати ризик» і «Оцінити точки». Якість завжди вимірюється на блоках земель або групах, вилучених із навчання.</translation>
    </message>
    <message>
      <source>Legs: {legs}. Length: {length:,.0f} m. Risk: {risk}, against {direct} for the straight line.</source>
      <translation>Відрізків: {legs}. Довжина: {length:,.0f} м. Ризик: {risk} проти {direct} для прямої.</translation>
    </message>
    <message>
      <source>Length beside unknown water, m</source>
      <translation>Довжина поруч із невідомою акваторією, м</translation>
    </message>
    <message>
      <source>Length, m</source>
      <translation>Довжина, м</translation>
    </message>
    <message>
      <source>Likeliest</source>
      <translation>Найімовірніше</translation>
    </message>
    <message>
      <source>Lines along which the sonar was recording.</source>
      <translation>Лінії, уздовж яких гідролокатор вів запис.</translation>
    </message>
    <message>
      <source>Listed are {listed:,} of {count:,} contacts: the riskiest, and every mine not yet neutralised. The contacts output has them all.</source>
      <translation>Наведено контактів: {listed:,} з {count:,} — найризикованіші та всі ще не знешкоджені міни. У вихідному шарі контактів є всі.</translation>
    </message>
    <message>
      <source>Live mines</source>
      <translation>Незнешкоджені міни</translation>
    </message>
    <message>
      <source>Load the desk assessment demo</source>
      <translation>Завантажити демо камеральної оцінки</translation>
    </message>
    <message>
      <source>Load the mine hunt demo</source>
      <translation>Завантажити демо пошуку мін</translation>
    </message>
    <message>
      <source>Logistic regression</source>
      <translation>Логістична регресія</translation>
    </message>
    <message>
      <source>Looks first where an hour finds most. For a lost object the aim is the chance of finding it. For a remaining-mine map it is the number of mines found: known contacts are skipped, and surveyed water is worth only what the new search adds.</source>
      <translation>Спочатку шукає там, де година дає найбільше. Для втраченого об'єкта мета — імовірність його знайти. Для карти залишкових мін — кількість знайдених мін: відомі контакти пропускаються, а на обстеженій акваторії враховується лише те, що додає новий пошук.</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Низький</translation>
    </message>
    <message>
      <source>Lower end of the interval</source>
      <translation>Нижня межа інтервалу</translation>
    </message>
    <message>
      <source>MILCO reacquired</source>
      <translation>MILCO знайдено повторно</translation>
    </message>
    <message>
      <source>MILCO selected for identification</source>
      <translation>MILCO відібрано для ідентифікації</translation>
    </message>
    <message>
      <source>MILCO, unidentified</source>
      <translation>MILCO, не ідентифіковано</translation>
    </message>
    <message>
      <source>MSE is the posterior mean of the squared error, with its standard error. It rewards overconfidence, which CRPS and the interval do not. A win is the lowest MSE of the paper's four. The published rows are for the paper's design and 40 fields.</source>
      <translation>MSE — апостеріорне середнє квадрата похибки, наведене зі стандартною похибкою. Воно заохочує надмірну впевненість, на відміну від CRPS та інтервалу. Перемога — найнижче MSE серед чотирьох методів зі статті. Опубліковані рядки відповідають схемі зі статті та 40 полям.</translation>
    </message>
    <message>
      <source>MSE of {estimator}</source>
      <translation>MSE для {estimator}</translation>
    </message>
    <message>
      <source>Macro F1 with the full features. Rows are trained on, and columns are tested on.</source>
      <translation>Макро-F1 з повним набором ознак. Рядки — на чому навчали, стовпці — на чому тестували.</translation>
    </message>
    <message>
      <source>Made-up country</source>
      <translation>Вигадана країна</translation>
    </message>
    <message>
      <source>Made-up hunt</source>
      <translation>Вигаданий пошук мін</translation>
    </message>
    <message>
      <source>Makes one p_DC and one p_FA from those of several surveys.</source>
      <translation>Створює одну p_DC і одну p_FA з даних кількох обстежень.</translation>
    </message>
    <message>
      <source>Makes one probability map of a lost object from weighted layers.</source>
      <translation>Створює одну карту ймовірності для втраченого об'єкта зі зважених шарів.</translation>
    </message>
    <message>
      <source>Makes up a minefield, a survey and its contacts, and keeps the truth.</source>
      <translation>Генерує вигадане мінне поле, обстеження та його контакти і зберігає істинні дані.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Карта</translation>
    </message>
    <message>
      <source>Map of the chance that a mine remains</source>
      <translation>Карта ймовірності того, що залишається міна</translation>
    </message>
    <message>
      <source>Map of the risk classes</source>
      <translation>Карта класів ризику</translation>
    </message>
    <message>
      <source>Map remaining mines</source>
      <translation>Картувати залишкові міни</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>Калібрувальна модель</translation>
    </message>
    <message>
      <source>Maps where mines probably remain, from sonar performance and contact evidence.</source>
      <translation>Картує, де ймовірно залишаються міни, за ефективністю гідролокатора та доказами щодо контактів.</translation>
    </message>
    <message>
      <source>Mean p_DC of the surveyed water</source>
      <translation>Середня p_DC обстеженої акваторії</translation>
    </message>
    <message>
      <source>Measures each covariate layer at each point, in any CRS and at true ground distance. The distance to a polygon is negative inside it. A value that a layer does not have is NULL, never 0.</source>
      <translation>Вимірює кожен шар коваріат у кожній точці, у будь-якій СК і за справжньою відстанню на місцевості. Відстань до полігона всередині нього від'ємна. Значення, якого в шарі немає, — це NULL і ніколи не 0.</translation>
    </message>
    <message>
      <source>Measures the brightness and texture of the seabed around each cell, and learns from your own calibration targets how often a mine is found on such seabed. Give the targets that were missed too. The saved mapping serves for further mosaics of the same sonar and processing.</source>
      <translation>Вимірює яскравість і текстуру дна довкола кожної комірки та за вашими калібрувальними цілями визначає, як часто на такому дні знаходять міну. Вкажіть також пропущені цілі. Збережена калібрувальна модель придатна для інших мозаїк того самого гідролокатора з тією самою обробкою.</translation>
    </message>
    <message>
      <source>Measures the true ground distance from each feature to the nearest hub.</source>
      <translation>Вимірює справжню відстань на місцевості від кожного об'єкта до найближчого опорного.</translation>
    </message>
    <message>
      <source>Measures what detection methods achieve together, and whether they miss the same mines.</source>
      <translation>Вимірює, чого методи виявлення досягають разом і чи пропускають вони ті самі міни.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Середній</translation>
    </message>
    <message>
      <source>Merge radius, m</source>
      <translation>Радіус злиття, м</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Метод</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Методи</translation>
    </message>
    <message>
      <source>Methods combined</source>
      <translation>Об'єднані методи</translation>
    </message>
    <message>
      <source>Mine</source>
      <translation>Міна</translation>
    </message>
    <message>
      <source>Mine hunt</source>
      <translation>Пошук мін</translation>
    </message>
    <message>
      <source>Mine identified as a mine</source>
      <translation>Міну ідентифіковано як міну</translation>
    </message>
    <message>
      <source>Mine reacquired</source>
      <translation>Міну знайдено повторно</translation>
    </message>
    <message>
      <source>Mine remains</source>
      <translation>Міна залишається</translation>
    </message>
    <message>
      <source>Mine seen intact</source>
      <translation>Міну бачили цілою</translation>
    </message>
    <message>
      <source>Mine, destroyed</source>
      <translation>Міна, знищена</translation>
    </message>
    <message>
      <source>Mine, not neutralised</source>
      <translation>Міна, не знешкоджена</translation>
    </message>
    <message>
      <source>Mine, still there</source>
      <translation>Міна, досі на місці</translation>
    </message>
    <message>
      <source>MineRisk failed: {reason}. The log has the details.</source>
      <translation>Збій MineRisk: {reason}. Подробиці — в журналі.</translation>
    </message>
    <message>
      <source>MineRisk models (*.json)</source>
      <translation>Моделі MineRisk (*.json)</translation>
    </message>
    <message>
      <source>MineRisk needs Python 3.10 and GDAL 3.8 or later, and this QGIS has Python {python} and GDAL {gdal}. Install a newer QGIS. On macOS, take the latest installer of 3.44 or later.</source>
      <translation>MineRisk потребує Python 3.10 і GDAL 3.8 або новіших, а цей QGIS має Python {python} і GDAL {gdal}. Установіть новіший QGIS. На macOS візьміть найновіший інсталятор версії 3.44 або пізнішої.</translation>
    </message>
    <message>
      <source>MineRisk needs these libraries, which this QGIS lacks: {names}. Install them from the same source as QGIS, and restart it.</source>
      <translation>MineRisk потребує бібліотек, яких немає в цій QGIS: {names}. Встановіть їх із того самого джерела, що й QGIS, і перезапустіть її.</translation>
    </message>
    <message>
      <source>MineRisk needs {name}, which this QGIS cannot load: {reason}. Update QGIS, or install that library again from the same source.</source>
      <translation>MineRisk потребує {name}, але цей QGIS не може завантажити цю бібліотеку: {reason}. Оновіть QGIS або встановіть її знову з того самого джерела.</translation>
    </message>
    <message>
      <source>Mined</source>
      <translation>Заміновано</translation>
    </message>
    <message>
      <source>Mines deployed</source>
      <translation>Встановлено мін</translation>
    </message>
    <message>
      <source>Mines deployed per km²</source>
      <translation>Встановлено мін на км²</translation>
    </message>
    <message>
      <source>Mines deployed, by {estimator}</source>
      <translation>Встановлено мін, за {estimator}</translation>
    </message>
    <message>
      <source>Mines expected in unsurveyed water</source>
      <translation>Очікувана кількість мін на необстеженій акваторії</translation>
    </message>
    <message>
      <source>Mines expected to have been deployed</source>
      <translation>Очікувана кількість встановлених мін</translation>
    </message>
    <message>
      <source>Mines expected to remain</source>
      <translation>Очікувана кількість залишкових мін</translation>
    </message>
    <message>
      <source>Mines expected to remain: {mean} (95% interval {low:,} to {high:,}). The chance that none remains is {clear}.</source>
      <translation>Очікувана кількість залишкових мін: {mean} (95% інтервал від {low:,} до {high:,}). Імовірність того, що не залишилося жодної, — {clear}.</translation>
    </message>
    <message>
      <source>Mines per km²</source>
      <translation>Мін на км²</translation>
    </message>
    <message>
      <source>Mines remaining</source>
      <translation>Залишається мін</translation>
    </message>
    <message>
      <source>Mines remaining: lower end of the 95% interval</source>
      <translation>Залишається мін: нижня межа 95% інтервалу</translation>
    </message>
    <message>
      <source>Mines remaining: upper end of the 95% interval</source>
      <translation>Залишається мін: верхня межа 95% інтервалу</translation>
    </message>
    <message>
      <source>Mines: {mines:,}. Clear cells: {clear:,}. Truth: '{truth}'. Methods: {methods}. Other columns: {others}. {rows}</source>
      <translation>Мін: {mines:,}. Комірок без мін: {clear:,}. Істина: «{truth}». Методи: {methods}. Інші стовпці: {others}. {rows}</translation>
    </message>
    <message>
      <source>Minutes for each turn</source>
      <translation>Хвилин на кожен розворот</translation>
    </message>
    <message>
      <source>Minutes to reach each box</source>
      <translation>Хвилин на перехід до кожного району</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Пропущено</translation>
    </message>
    <message>
      <source>Misses allowed</source>
      <translation>Дозволено пропусків</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Відсутні</translation>
    </message>
    <message>
      <source>Mix</source>
      <translation>Змішана</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Модель</translation>
    </message>
    <message>
      <source>Model applies</source>
      <translation>Модель застосовна</translation>
    </message>
    <message>
      <source>Model comparison</source>
      <translation>Порівняння моделей</translation>
    </message>
    <message>
      <source>Model file</source>
      <translation>Файл моделі</translation>
    </message>
    <message>
      <source>Model: {name}.</source>
      <translation>Модель: {name}.</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Моделі</translation>
    </message>
    <message>
      <source>Models and feature sets</source>
      <translation>Моделі та набори ознак</translation>
    </message>
    <message>
      <source>More fields give smaller standard errors.</source>
      <translation>Більша кількість полів дає менші стандартні похибки.</translation>
    </message>
    <message>
      <source>More gives steadier figures, and takes longer.</source>
      <translation>Більше значення дає стійкіші результати й потребує більше часу.</translation>
    </message>
    <message>
      <source>More inputs</source>
      <translation>Інші вхідні дані</translation>
    </message>
    <message>
      <source>Most legs</source>
      <translation>Максимум відрізків</translation>
    </message>
    <message>
      <source>Most positives for each strategy</source>
      <translation>Максимум позитивних зразків для кожної стратегії</translation>
    </message>
    <message>
      <source>Moves probability away from where a lost object was looked for in vain.</source>
      <translation>Перерозподіляє ймовірність із місць, де втрачений об'єкт шукали безуспішно.</translation>
    </message>
    <message>
      <source>NOMBO</source>
      <translation>NOMBO</translation>
    </message>
    <message>
      <source>Nadir gap, m</source>
      <translation>Сліпа зона в надирі, м</translation>
    </message>
    <message>
      <source>Names of the hub layers</source>
      <translation>Назви опорних шарів</translation>
    </message>
    <message>
      <source>Names of the rasters</source>
      <translation>Назви растрів</translation>
    </message>
    <message>
      <source>Names, separated by commas. By default those of lines or polygons. Rasters, elevation and slope always are.</source>
      <translation>Назви через кому. Типово — шари ліній або полігонів. Растри, висота й ухил входять завжди.</translation>
    </message>
    <message>
      <source>Navigation error, m</source>
      <translation>Навігаційна похибка, м</translation>
    </message>
    <message>
      <source>Nearest settlement</source>
      <translation>Найближчий населений пункт</translation>
    </message>
    <message>
      <source>Nearness alone</source>
      <translation>Лише близькість</translation>
    </message>
    <message>
      <source>Nearness to recorded hazards alone needed {land}.</source>
      <translation>Лише за близькістю до облікованих небезпечних територій знадобилося {land}.</translation>
    </message>
    <message>
      <source>Nearness to the hazards needs a position for each row of the table.</source>
      <translation>Для близькості до небезпечних територій потрібні координати кожного рядка таблиці.</translation>
    </message>
    <message>
      <source>Needed only if it is not called '{field}' or by the paper's name for it.</source>
      <translation>Потрібен, лише якщо він не називається «{field}» або так, як у статті.</translation>
    </message>
    <message>
      <source>Needed only if it is not called name, contact or id.</source>
      <translation>Потрібен, лише якщо він не називається name, contact або id.</translation>
    </message>
    <message>
      <source>Needed only if it is not called truth, mine or target.</source>
      <translation>Потрібен, лише якщо він не називається truth, mine або target.</translation>
    </message>
    <message>
      <source>Negatives</source>
      <translation>Негативні зразки</translation>
    </message>
    <message>
      <source>Negatives that did not fit</source>
      <translation>Негативні зразки, що не вмістилися</translation>
    </message>
    <message>
      <source>Neither missed</source>
      <translation>Жоден не пропустив</translation>
    </message>
    <message>
      <source>Neutralise</source>
      <translation>Знешкодити</translation>
    </message>
    <message>
      <source>Neutralised</source>
      <translation>Знешкоджено</translation>
    </message>
    <message>
      <source>New evidence layer</source>
      <translation>Новий шар доказів</translation>
    </message>
    <message>
      <source>New evidence layer…</source>
      <translation>Новий шар доказів…</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>Наступний крок</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Ні</translation>
    </message>
    <message>
      <source>No contact list has a column '{column}'.</source>
      <translation>Жоден список контактів не має стовпця «{column}».</translation>
    </message>
    <message>
      <source>No contacts were given.</source>
      <translation>Контактів не вказано.</translation>
    </message>
    <message>
      <source>No false alarm of '{layer}', or too little of the area, lies on the mosaic. Check the CRS.</source>
      <translation>На мозаїку не потрапляє жодна хибна тривога з «{layer}» або потрапляє замала частина області. Перевірте СК.</translation>
    </message>
    <message>
      <source>No feature is selected for '{parameter}'. Select some, or untick 'Selected features only'.</source>
      <translation>Для «{parameter}» не вибрано жодного об'єкта. Виберіть об'єкти або зніміть позначку «Лише вибрані об'єкти».</translation>
    </message>
    <message>
      <source>No feature varies among the samples. Check that the covariate layers cover the area.</source>
      <translation>Жодна ознака не змінюється між зразками. Перевірте, чи шари коваріат покривають область.</translation>
    </message>
    <message>
      <source>No hub layer has a field '{field}'.</source>
      <translation>Жоден опорний шар не має поля «{field}».</translation>
    </message>
    <message>
      <source>No open or cleared hazard lies in the area. Check the CRS of both layers, and the statuses.</source>
      <translation>В області немає жодної відкритої чи розмінованої небезпечної території. Перевірте СК обох шарів і статуси.</translation>
    </message>
    <message>
      <source>No part of the area has been surveyed. The figures rest on the prior, not on a search.</source>
      <translation>Жодну частину області не обстежено. Числа ґрунтуються на апріорному розподілі, а не на пошуку.</translation>
    </message>
    <message>
      <source>No record</source>
      <translation>Немає запису</translation>
    </message>
    <message>
      <source>No record of '{layer}' lies in the area, but most would with longitude and latitude swapped, another sign or the next UTM zone. Mend its coordinates or its CRS ({crs}), or give the records of this area.</source>
      <translation>Жоден запис із «{layer}» не лежить в області, але більшість лежала б у ній, якщо поміняти місцями довготу й широту, змінити знак або взяти сусідню зону UTM. Виправте координати чи СК ({crs}) або подайте записи цієї області.</translation>
    </message>
    <message>
      <source>No record of '{layer}' lies in the area: the nearest is about {distance:,.0f} km away. Check its CRS ({crs}), its UTM zone and the order of its coordinates.</source>
      <translation>Жоден запис із «{layer}» не лежить в області: до найближчого близько {distance:,.0f} км. Перевірте його СК ({crs}), зону UTM і порядок координат.</translation>
    </message>
    <message>
      <source>No route keeps {margin:g} m from water that is unknown or not surveyed, {reach:g} m from identified mines, and out of the no-go areas. Survey a wider lane, or allow unsurveyed water.</source>
      <translation>Немає маршруту, що проходив би щонайменше за {margin:g} м від невідомої чи необстеженої акваторії, за {reach:g} м від ідентифікованих мін і поза забороненими зонами. Обстежте ширшу смугу або дозвольте необстежену акваторію.</translation>
    </message>
    <message>
      <source>No scored land is left once the recorded, released and excluded land is taken out.</source>
      <translation>Після вилучення облікованих, вивільнених і виключених земель не залишилося земель із балами.</translation>
    </message>
    <message>
      <source>No second attack despite an intact mine</source>
      <translation>Без повторної атаки, хоча міна ціла</translation>
    </message>
    <message>
      <source>No second attack despite no explosion</source>
      <translation>Без повторної атаки, хоча вибуху не було</translation>
    </message>
    <message>
      <source>No track of '{layer}' runs straight for {length:,.5g} m, which is half the sonar's reach. The tracks are too short for this swath, or all turns, or their positions are too noisy.</source>
      <translation>Жоден трек шару «{layer}» не йде прямо {length:,.5g} м, тобто половину дальності гідролокатора. Треки закороткі для цієї смуги огляду, складаються лише з розворотів або їхні координати надто зашумлені.</translation>
    </message>
    <message>
      <source>No track would add anything. Undiscovered mines still expected: {total}.</source>
      <translation>Жоден трек нічого не додасть. Очікувана кількість ще не виявлених мін: {total}.</translation>
    </message>
    <message>
      <source>No vector layer has a field '{field}'.</source>
      <translation>Жоден векторний шар не має поля «{field}».</translation>
    </message>
    <message>
      <source>No-go areas</source>
      <translation>Заборонені зони</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>К-сть</translation>
    </message>
    <message>
      <source>No. A low score cannot be relied on here.</source>
      <translation>Ні. Тут не можна покладатися на низький бал.</translation>
    </message>
    <message>
      <source>NoData and 0 mean not surveyed.</source>
      <translation>NoData і 0 означають «не обстежено».</translation>
    </message>
    <message>
      <source>None remains</source>
      <translation>Не лишилося жодної</translation>
    </message>
    <message>
      <source>None stands out.</source>
      <translation>Жодна не вирізняється.</translation>
    </message>
    <message>
      <source>Not assessed</source>
      <translation>Не оцінено</translation>
    </message>
    <message>
      <source>Not in the plan</source>
      <translation>Поза планом</translation>
    </message>
    <message>
      <source>Not needed: the model names its fields.</source>
      <translation>Не потрібно: модель сама вказує свої поля.</translation>
    </message>
    <message>
      <source>Not recorded</source>
      <translation>Не записано</translation>
    </message>
    <message>
      <source>Not surveyed</source>
      <translation>Не обстежено</translation>
    </message>
    <message>
      <source>Not surveyed: {area} km², or {share} of the area. The total includes {like_rest} mines there, at the density of the surveyed part. At the prior's mean density it would be {by_prior}.</source>
      <translation>Не обстежено: {area} км², або {share} області. Підсумок включає міни в цій частині ({like_rest}) за щільністю обстеженої частини. За середньою апріорною щільністю було б {by_prior}.</translation>
    </message>
    <message>
      <source>Nothing in '{layer}' is like the seabed that the mapping was learnt on.</source>
      <translation>Ніщо в «{layer}» не схоже на дно, на якому навчено калібрувальну модель.</translation>
    </message>
    <message>
      <source>Number expected to be found</source>
      <translation>Очікувана кількість знайдених</translation>
    </message>
    <message>
      <source>Number of fields</source>
      <translation>Кількість полів</translation>
    </message>
    <message>
      <source>Number of positives</source>
      <translation>Кількість позитивних зразків</translation>
    </message>
    <message>
      <source>Of a lost object, on any scale, or from 'Map remaining mines'.</source>
      <translation>Для втраченого об'єкта, у будь-якій шкалі, або з «Картувати залишкові міни».</translation>
    </message>
    <message>
      <source>Of the made-up seabed. It is not used with a p_DC raster.</source>
      <translation>Для вигаданого дна. З растром p_DC не використовується.</translation>
    </message>
    <message>
      <source>Of the output, unless it takes the grid of a raster.</source>
      <translation>Для результату, якщо він не бере сітку растра.</translation>
    </message>
    <message>
      <source>Off the map, so not assessed</source>
      <translation>Поза картою, тому не оцінено</translation>
    </message>
    <message>
      <source>On held-out land</source>
      <translation>На контрольних землях</translation>
    </message>
    <message>
      <source>On held-out land, surveying the best-scored {land} reached {target:.0%} of the hazard (95% interval {low} to {high}). The AUC was {auc:.2f}.</source>
      <translation>На контрольних землях обстеження {land} з найвищими балами охопило {target:.0%} небезпечної площі (95% інтервал від {low} до {high}). AUC — {auc:.2f}.</translation>
    </message>
    <message>
      <source>On held-out seabed the mapping did no better than a constant p_DC. Do not rely on how it varies.</source>
      <translation>На контрольних ділянках дна калібрувальна модель виявилася не кращою за сталу p_DC. Не покладайтеся на те, як змінюються її значення.</translation>
    </message>
    <message>
      <source>On the map</source>
      <translation>На карті</translation>
    </message>
    <message>
      <source>On {share} of the map a low score cannot be relied on, and is classed as not assessed. That land is unlike what the model learnt from, lacks covariates, or has no records.</source>
      <translation>На {share} карти на низький бал покладатися не можна, і ці землі віднесено до класу «не оцінено». Вони не схожі на ті, на яких навчалася модель, не мають коваріат або облікових записів.</translation>
    </message>
    <message>
      <source>One HTML file with each estimate and a chart of them.</source>
      <translation>Один файл HTML з усіма оцінками та їх діаграмою.</translation>
    </message>
    <message>
      <source>One HTML file with the flags, the correlation matrix and the box plots.</source>
      <translation>Один файл HTML з позначками, кореляційною матрицею та коробковими діаграмами.</translation>
    </message>
    <message>
      <source>One HTML file with the held-out calibration and the map.</source>
      <translation>Один файл HTML з калібруванням на контрольних даних і картою.</translation>
    </message>
    <message>
      <source>One HTML file with the map, totals, distributions, contacts by risk, inputs and parameters.</source>
      <translation>Один файл HTML з картою, підсумками, розподілами, контактами за ризиком, вхідними даними та параметрами.</translation>
    </message>
    <message>
      <source>One HTML file with the result and a chart.</source>
      <translation>Один файл HTML з результатом і діаграмою.</translation>
    </message>
    <message>
      <source>One HTML file with the scores beside the published ones.</source>
      <translation>Один файл HTML з показниками поряд з опублікованими.</translation>
    </message>
    <message>
      <source>One HTML file with the skill on held-out land, the map, the classes, what the model leans on, and the inputs.</source>
      <translation>Один файл HTML з якістю на контрольних землях, картою, класами, тим, на що спирається модель, і вхідними даними.</translation>
    </message>
    <message>
      <source>One HTML file with the skill on held-out land, what the model leans on, and the inputs.</source>
      <translation>Один файл HTML з якістю на контрольних землях, тим, на що спирається модель, і вхідними даними.</translation>
    </message>
    <message>
      <source>One HTML file with the success curve, the map and the boxes.</source>
      <translation>Один файл HTML з кривою успішності, картою та районами пошуку.</translation>
    </message>
    <message>
      <source>One HTML file with the tables and ROC curves.</source>
      <translation>Один файл HTML з таблицями та ROC-кривими.</translation>
    </message>
    <message>
      <source>One for each layer, in order, on any scale. By default they are equal.</source>
      <translation>По одній для кожного шару, по порядку, у будь-якій шкалі. Типово вони рівні.</translation>
    </message>
    <message>
      <source>One for each p_DC, in the same order, or none.</source>
      <translation>По одному для кожної p_DC, у тому самому порядку, або жодного.</translation>
    </message>
    <message>
      <source>One line, with the fields of 'Route risk'. Save it as GPX for a plotter.</source>
      <translation>Одна лінія з полями алгоритму «Ризик маршруту». Збережіть її як GPX для картплотера.</translation>
    </message>
    <message>
      <source>One lost object</source>
      <translation>Один втрачений об'єкт</translation>
    </message>
    <message>
      <source>Only the first missed</source>
      <translation>Пропустив лише перший</translation>
    </message>
    <message>
      <source>Only the second missed</source>
      <translation>Пропустив лише другий</translation>
    </message>
    <message>
      <source>Only {area:g} km² of the budget could be placed: no more land is free.</source>
      <translation>Вдалося розмістити лише {area:g} км² бюджету: інших доступних для вибору земель немає.</translation>
    </message>
    <message>
      <source>Open a model in the designer</source>
      <translation>Відкрити модель у конструкторі</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Черговість</translation>
    </message>
    <message>
      <source>Other land to leave out</source>
      <translation>Інші землі для виключення</translation>
    </message>
    <message>
      <source>Other object identified as a mine</source>
      <translation>Інший об'єкт ідентифіковано як міну</translation>
    </message>
    <message>
      <source>Otherwise what they cover beyond it is left out, and the log gives their length there.</source>
      <translation>Інакше покрите ними поза сіткою не враховується, а журнал наводить їхню довжину там.</translation>
    </message>
    <message>
      <source>Over the ground, along the tracks.</source>
      <translation>Відносно ґрунту, уздовж треків.</translation>
    </message>
    <message>
      <source>PESOS multiplies the density by the area, which ignores how many mines have been seen.</source>
      <translation>PESOS множить щільність на площу, не враховуючи, скільки мін уже помічено.</translation>
    </message>
    <message>
      <source>PESOS,Bayes Global,Bayes Net,estimator,compare</source>
      <translation>PESOS,Bayes Global,Bayes Net,метод оцінювання,порівняння</translation>
    </message>
    <message>
      <source>Pairs of contacts within {distance:g} m: {count:,}, the closest first. Each contact counts as an object of its own. Merge any that are one object reported twice.</source>
      <translation>Пар контактів на відстані до {distance:g} м: {count:,}, спочатку найближчі. Кожен контакт вважається окремим об'єктом. Об'єднайте ті, що є одним об'єктом, про який повідомили двічі.</translation>
    </message>
    <message>
      <source>Pairs of methods</source>
      <translation>Пари методів</translation>
    </message>
    <message>
      <source>Pearson's r for each pair of numeric features.</source>
      <translation>r Пірсона для кожної пари числових ознак.</translation>
    </message>
    <message>
      <source>People count within, m</source>
      <translation>Радіус урахування населення, м</translation>
    </message>
    <message>
      <source>People in each pixel or km². Land near them ranks higher.</source>
      <translation>Кількість людей на піксель або км². Землі поблизу них отримують вищий ранг.</translation>
    </message>
    <message>
      <source>Picks compact, ranked areas to survey first, within a budget.</source>
      <translation>Вибирає в межах бюджету компактні ранжовані ділянки для першочергового обстеження.</translation>
    </message>
    <message>
      <source>Pixel size, m</source>
      <translation>Розмір пікселя, м</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Місце</translation>
    </message>
    <message>
      <source>Plain data that any QGIS with MineRisk can score with. If it uses nearness, it holds the positions of the recorded hazards.</source>
      <translation>Звичайні дані, за якими може обчислювати бали будь-яка QGIS з MineRisk. Якщо модель використовує близькість, файл містить координати облікованих небезпечних територій.</translation>
    </message>
    <message>
      <source>Plain data, to apply to further mosaics.</source>
      <translation>Звичайні дані для застосування до інших мозаїк.</translation>
    </message>
    <message>
      <source>Plan a search</source>
      <translation>Спланувати пошук</translation>
    </message>
    <message>
      <source>Plan a search, and update as if it failed</source>
      <translation>Спланувати пошук і оновити як після невдалого</translation>
    </message>
    <message>
      <source>Planned tracks</source>
      <translation>Заплановані треки</translation>
    </message>
    <message>
      <source>Plans a search for one lost object, works out what its tracks cover, and updates the map as if nothing were found. Run it again on that map to plan the search after it.</source>
      <translation>Планує пошук одного втраченого об'єкта, обчислює покриття його треків і оновлює карту так, ніби нічого не знайдено. Запустіть знову на цій карті, щоб спланувати наступний пошук.</translation>
    </message>
    <message>
      <source>Point layers, CSV files or spreadsheets, with a row for each contact.</source>
      <translation>Точкові шари, файли CSV або електронні таблиці з рядком для кожного контакту.</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Точки</translation>
    </message>
    <message>
      <source>Points in the CRS of the area.</source>
      <translation>Точки в СК області.</translation>
    </message>
    <message>
      <source>Polygons or points of suspected or confirmed hazards, or of incidents.</source>
      <translation>Полігони або точки підозрюваних чи підтверджених небезпечних територій або інцидентів.</translation>
    </message>
    <message>
      <source>Polygons with their rank, area, score, reasons and nearest settlement.</source>
      <translation>Полігони з рангом, площею, балом, причинами та найближчим населеним пунктом.</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>Населення</translation>
    </message>
    <message>
      <source>Population density, land cover and the like. Each gives the value or the class in its first band.</source>
      <translation>Густота населення, земний покрив тощо. Кожен дає значення або клас свого першого каналу.</translation>
    </message>
    <message>
      <source>Position error, m</source>
      <translation>Похибка положення, м</translation>
    </message>
    <message>
      <source>Positives</source>
      <translation>Позитивні зразки</translation>
    </message>
    <message>
      <source>Positives in each hazard</source>
      <translation>Позитивних зразків на небезпечну територію</translation>
    </message>
    <message>
      <source>Positives in proportion to area</source>
      <translation>Позитивні зразки пропорційно площі</translation>
    </message>
    <message>
      <source>Posterior</source>
      <translation>Апостеріорний розподіл</translation>
    </message>
    <message>
      <source>Posterior mean of the rate</source>
      <translation>Апостеріорне середнє рівня</translation>
    </message>
    <message>
      <source>Predict risk</source>
      <translation>Спрогнозувати ризик</translation>
    </message>
    <message>
      <source>Print layout</source>
      <translation>Макет друку</translation>
    </message>
    <message>
      <source>Prior weights</source>
      <translation>Апріорні ваги</translation>
    </message>
    <message>
      <source>Prior α</source>
      <translation>Апріорне α</translation>
    </message>
    <message>
      <source>Prior β</source>
      <translation>Апріорне β</translation>
    </message>
    <message>
      <source>Priorities</source>
      <translation>Пріоритети</translation>
    </message>
    <message>
      <source>Priority areas</source>
      <translation>Пріоритетні ділянки</translation>
    </message>
    <message>
      <source>Priority {rank}</source>
      <translation>Пріоритет {rank}</translation>
    </message>
    <message>
      <source>Probability B</source>
      <translation>Імовірність B</translation>
    </message>
    <message>
      <source>Probability density</source>
      <translation>Густина ймовірності</translation>
    </message>
    <message>
      <source>Probability map</source>
      <translation>Карта ймовірності</translation>
    </message>
    <message>
      <source>Probability of detection</source>
      <translation>Імовірність виявлення</translation>
    </message>
    <message>
      <source>Probability of detection and classification (p_DC)</source>
      <translation>Імовірність виявлення та класифікації (p_DC)</translation>
    </message>
    <message>
      <source>Probability of detection everywhere</source>
      <translation>Єдина ймовірність виявлення</translation>
    </message>
    <message>
      <source>Probability of each number</source>
      <translation>Імовірність кожної кількості</translation>
    </message>
    <message>
      <source>Probability of false alarm (p_FA)</source>
      <translation>Імовірність хибної тривоги (p_FA)</translation>
    </message>
    <message>
      <source>Probability that a mine remains</source>
      <translation>Імовірність того, що залишається міна</translation>
    </message>
    <message>
      <source>Probability that no mine remains</source>
      <translation>Імовірність того, що не залишилося жодної міни</translation>
    </message>
    <message>
      <source>Published recipe ({model})</source>
      <translation>Опублікована методика ({model})</translation>
    </message>
    <message>
      <source>QGIS cannot read line {line} of '{table}', and leaves it out of the layer. Mend its position or quotation marks, or give the file itself as the input.</source>
      <translation>QGIS не може прочитати рядок {line} у «{table}» і не включає його до шару. Виправте в ньому координати чи лапки або вкажіть як вхідні дані сам файл.</translation>
    </message>
    <message>
      <source>QGIS has no data provider named '{provider}'.</source>
      <translation>У QGIS немає постачальника даних із назвою «{provider}».</translation>
    </message>
    <message>
      <source>ROC curves</source>
      <translation>ROC-криві</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Випадково</translation>
    </message>
    <message>
      <source>Random forest</source>
      <translation>Випадковий ліс</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Зерно генератора</translation>
    </message>
    <message>
      <source>Random split, which flatters</source>
      <translation>Випадковий поділ (завищує результат)</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Ранг</translation>
    </message>
    <message>
      <source>Ranks boxes to search within a budget, with their tracks and chance of success.</source>
      <translation>Ранжує райони пошуку в межах бюджету, з їхніми треками та ймовірністю успіху.</translation>
    </message>
    <message>
      <source>Rasters</source>
      <translation>Растри</translation>
    </message>
    <message>
      <source>Rasters, and layers of points, lines or polygons.</source>
      <translation>Растри та шари точок, ліній або полігонів.</translation>
    </message>
    <message>
      <source>Rate that is exceeded with the confidence</source>
      <translation>Рівень, перевищений із заданою довірчою ймовірністю</translation>
    </message>
    <message>
      <source>Rate to be shown</source>
      <translation>Рівень, який треба підтвердити</translation>
    </message>
    <message>
      <source>Reads a trial in which several methods went over the same ground: a row for each cell, a column that says whether it held a mine, and a column for each method that says whether it gave an alarm.</source>
      <translation>Читає дані випробування, у якому кілька методів пройшли ту саму ділянку: рядок для кожної комірки, стовпець про те, чи була в ній міна, і стовпець для кожного методу про те, чи дав він тривогу.</translation>
    </message>
    <message>
      <source>Reads the contact lists of several sorties and systems into the one layer that 'Map remaining mines' takes. With no input, the layer is empty and ready to digitise into.</source>
      <translation>Зчитує списки контактів кількох виходів і систем в один шар, потрібний для «Картувати залишкові міни». Без вхідних даних шар буде порожнім і готовим до оцифрування.</translation>
    </message>
    <message>
      <source>Reasons</source>
      <translation>Причини</translation>
    </message>
    <message>
      <source>Rebuilds the model's features from the covariate layers, which it finds by name, and scores the centre of every cell that the area reaches into. The next step is 'Classify risk'.</source>
      <translation>Відтворює ознаки моделі з шарів коваріат, які знаходить за назвами, і обчислює бал для центра кожної комірки, яку зачіпає область. Наступний крок — «Класифікувати ризик».</translation>
    </message>
    <message>
      <source>Record evidence</source>
      <translation>Записати докази</translation>
    </message>
    <message>
      <source>Recorded hazard</source>
      <translation>Облікована небезпека</translation>
    </message>
    <message>
      <source>Recorded hazards</source>
      <translation>Обліковані небезпечні території</translation>
    </message>
    <message>
      <source>Recorded hazards around</source>
      <translation>Обліковані небезпечні території довкола</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Записи</translation>
    </message>
    <message>
      <source>Records cover</source>
      <translation>Область обліку</translation>
    </message>
    <message>
      <source>Records: {open:,} open, {cleared:,} cleared, {cancelled:,} cancelled (not learnt from), and {empty:,} surveyed and found empty.</source>
      <translation>Записів: відкритих — {open:,}, розмінованих — {cleared:,}, скасованих (не для навчання) — {cancelled:,}, обстежених без знахідок — {empty:,}.</translation>
    </message>
    <message>
      <source>Released by clearance</source>
      <translation>Вивільнено розмінуванням</translation>
    </message>
    <message>
      <source>Relief around</source>
      <translation>Рельєф довкола</translation>
    </message>
    <message>
      <source>Remaining mines</source>
      <translation>Залишкові міни</translation>
    </message>
    <message>
      <source>Remains</source>
      <translation>Залишається</translation>
    </message>
    <message>
      <source>Remarks</source>
      <translation>Примітки</translation>
    </message>
    <message>
      <source>Remove the filter on '{layer}' first, or the new layer would lack the contacts that it hides.</source>
      <translation>Спершу зніміть фільтр із шару «{layer}», інакше в новому шарі не буде прихованих ним контактів.</translation>
    </message>
    <message>
      <source>Rename the columns, or add the table to the project as a delimited text layer.</source>
      <translation>Перейменуйте стовпці або додайте таблицю до проєкту як шар тексту з роздільниками.</translation>
    </message>
    <message>
      <source>Rename the columns, or choose them in the parameters (X_FIELD and Y_FIELD).</source>
      <translation>Перейменуйте стовпці або виберіть їх у параметрах (X_FIELD та Y_FIELD).</translation>
    </message>
    <message>
      <source>Repeats the study of Hammond, Midtgaard and Connors (2021), whose design the defaults are: the MSE and bias of each estimate of the mines deployed, win counts, Wilcoxon tests, and the effect of a wrong eW.</source>
      <translation>Повторює дослідження Hammond, Midtgaard and Connors (2021), схемі якого відповідають типові значення: MSE і зміщення кожної оцінки кількості встановлених мін, кількість перемог, тести Вілкоксона та вплив неправильного eW.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Звіт</translation>
    </message>
    <message>
      <source>Reports from different lists within this ground distance are one contact. Without it, nothing is merged.</source>
      <translation>Повідомлення з різних списків у межах цієї відстані на місцевості вважаються одним контактом. Без неї нічого не об'єднується.</translation>
    </message>
    <message>
      <source>Reports read: {reports}. Contacts: {contacts}.</source>
      <translation>Прочитано повідомлень: {reports}. Контактів: {contacts}.</translation>
    </message>
    <message>
      <source>Reruns the published experiments on your own records.</source>
      <translation>Повторює опубліковані експерименти на ваших облікових даних.</translation>
    </message>
    <message>
      <source>Rest of hazard cells</source>
      <translation>Решта комірок із небезпекою</translation>
    </message>
    <message>
      <source>Risk</source>
      <translation>Ризик</translation>
    </message>
    <message>
      <source>Risk classes</source>
      <translation>Класи ризику</translation>
    </message>
    <message>
      <source>Risk of the route</source>
      <translation>Ризик маршруту</translation>
    </message>
    <message>
      <source>Risk of the straight line</source>
      <translation>Ризик руху по прямій</translation>
    </message>
    <message>
      <source>Risk that is worth a further km</source>
      <translation>Ризик, вартий додаткового кілометра</translation>
    </message>
    <message>
      <source>Roads, rivers, front lines, settlements and the like. Each gives the ground distance to its nearest feature.</source>
      <translation>Дороги, річки, лінії фронту, населені пункти тощо. Кожен дає відстань на місцевості до свого найближчого об'єкта.</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>Маршрут</translation>
    </message>
    <message>
      <source>Route '{name}' of '{layer}' is not a line.</source>
      <translation>Маршрут «{name}» у «{layer}» не є лінією.</translation>
    </message>
    <message>
      <source>Route '{name}' passes within reach of identified mines: {mines}.</source>
      <translation>Маршрут «{name}» проходить у зоні ураження ідентифікованих мін: {mines}.</translation>
    </message>
    <message>
      <source>Route '{name}': risk {risk}.</source>
      <translation>Маршрут «{name}»: ризик {risk}.</translation>
    </message>
    <message>
      <source>Route risk</source>
      <translation>Ризик маршруту</translation>
    </message>
    <message>
      <source>Route {number}</source>
      <translation>Маршрут {number}</translation>
    </message>
    <message>
      <source>Route {number}, planned</source>
      <translation>Маршрут {number}, запланований</translation>
    </message>
    <message>
      <source>Routes</source>
      <translation>Маршрути</translation>
    </message>
    <message>
      <source>Routes with their risk</source>
      <translation>Маршрути з їхнім ризиком</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Виконати</translation>
    </message>
    <message>
      <source>Safest route</source>
      <translation>Найбезпечніший маршрут</translation>
    </message>
    <message>
      <source>Sample hazards</source>
      <translation>Відібрати зразки небезпек</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>Зразки</translation>
    </message>
    <message>
      <source>Samples by kind: {counts}.</source>
      <translation>Зразки за типом: {counts}.</translation>
    </message>
    <message>
      <source>Samples, or any places to score. A line or polygon is measured at one point of it.</source>
      <translation>Зразки або будь-які місця для оцінювання. Лінія чи полігон вимірюється в одній своїй точці.</translation>
    </message>
    <message>
      <source>Sampling strategy</source>
      <translation>Стратегія відбору</translation>
    </message>
    <message>
      <source>Sand with patches of rough ground</source>
      <translation>Пісок із ділянками нерівного ґрунту</translation>
    </message>
    <message>
      <source>Save classes…</source>
      <translation>Зберегти класи…</translation>
    </message>
    <message>
      <source>Save edits</source>
      <translation>Зберегти зміни</translation>
    </message>
    <message>
      <source>Save the classes</source>
      <translation>Зберегти класи</translation>
    </message>
    <message>
      <source>Says what a trial shows of a method's detection rate.</source>
      <translation>Показує, що випробування свідчить про рівень виявлення методу.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Бал</translation>
    </message>
    <message>
      <source>Score points</source>
      <translation>Оцінити точки</translation>
    </message>
    <message>
      <source>Score raster</source>
      <translation>Растр балів</translation>
    </message>
    <message>
      <source>Scored points</source>
      <translation>Точки з балами</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Бали</translation>
    </message>
    <message>
      <source>Scores every cell of an area with a saved model.</source>
      <translation>Обчислює бал кожної комірки області за збереженою моделлю.</translation>
    </message>
    <message>
      <source>Scores every estimator on simulated minefields whose truth is known.</source>
      <translation>Перевіряє кожен метод оцінювання на змодельованих мінних полях із відомими істинними даними.</translation>
    </message>
    <message>
      <source>Scores in each field</source>
      <translation>Показники в кожному полі</translation>
    </message>
    <message>
      <source>Search boxes</source>
      <translation>Райони пошуку</translation>
    </message>
    <message>
      <source>Search plan</source>
      <translation>План пошуку</translation>
    </message>
    <message>
      <source>Second charge</source>
      <translation>Другий заряд</translation>
    </message>
    <message>
      <source>Second charge fired</source>
      <translation>Другий заряд підірвано</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Зерно</translation>
    </message>
    <message>
      <source>Seen intact</source>
      <translation>Бачили цілою</translation>
    </message>
    <message>
      <source>Selected features only</source>
      <translation>Лише вибрані об'єкти</translation>
    </message>
    <message>
      <source>Separated by commas. Without a choice, the other columns of yes and no are the methods. The run stops if one of them may be a condition, such as 'Buried'.</source>
      <translation>Через кому. Якщо не вибрано, методами є інші стовпці з «так» і «ні». Виконання зупиняється, якщо один із них може бути умовою, як-от 'Buried'.</translation>
    </message>
    <message>
      <source>Set this only if the density is known. Otherwise it is estimated, which gives honest intervals.</source>
      <translation>Задавайте, лише якщо щільність відома. Інакше вона оцінюється, що дає чесні інтервали.</translation>
    </message>
    <message>
      <source>Settlement name field</source>
      <translation>Поле назви населеного пункту</translation>
    </message>
    <message>
      <source>Settlements</source>
      <translation>Населені пункти</translation>
    </message>
    <message>
      <source>Several columns could hold the position: {columns}.</source>
      <translation>Кілька стовпців можуть містити позицію: {columns}.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Частка</translation>
    </message>
    <message>
      <source>Share found</source>
      <translation>Частка знайдених</translation>
    </message>
    <message>
      <source>Share found so far</source>
      <translation>Частка знайдених від початку</translation>
    </message>
    <message>
      <source>Share of fields in which the exact 95% interval held the truth</source>
      <translation>Частка полів, у яких точний 95% інтервал містив істинне значення</translation>
    </message>
    <message>
      <source>Share of held-out land to survey to reach 80% of its hazard</source>
      <translation>Частка контрольних земель, яку треба обстежити, щоб охопити 80% їхньої небезпечної площі</translation>
    </message>
    <message>
      <source>Share of land to survey by nearness to hazards alone</source>
      <translation>Частка земель для обстеження лише за близькістю до небезпечних територій</translation>
    </message>
    <message>
      <source>Share of mines that no sonar can find</source>
      <translation>Частка мін, яких не може знайти жоден гідролокатор</translation>
    </message>
    <message>
      <source>Share of mines that the search would detect and classify</source>
      <translation>Частка мін, які пошук виявив би й класифікував</translation>
    </message>
    <message>
      <source>Share of the area that is not surveyed</source>
      <translation>Частка області, яку не обстежено</translation>
    </message>
    <message>
      <source>Share of the map where the model applies</source>
      <translation>Частка карти, де модель застосовна</translation>
    </message>
    <message>
      <source>Share of the mosaic that is unlike the seabed of any target</source>
      <translation>Частка мозаїки, не схожа на дно біля жодної цілі</translation>
    </message>
    <message>
      <source>Share of the targets detected</source>
      <translation>Частка виявлених цілей</translation>
    </message>
    <message>
      <source>Share surveyed</source>
      <translation>Обстежена частка</translation>
    </message>
    <message>
      <source>Shares of the held-out land, and of its hazard:
{classes}</source>
      <translation>Частки контрольних земель і їхньої небезпечної площі:
{classes}</translation>
    </message>
    <message>
      <source>Side of held-out blocks, m</source>
      <translation>Сторона контрольних блоків, м</translation>
    </message>
    <message>
      <source>Simulate a mine hunt</source>
      <translation>Змоделювати пошук мін</translation>
    </message>
    <message>
      <source>Simulated evidence</source>
      <translation>Змодельовані докази</translation>
    </message>
    <message>
      <source>Simulated p_DC</source>
      <translation>Змодельована p_DC</translation>
    </message>
    <message>
      <source>Simulated p_FA</source>
      <translation>Змодельована p_FA</translation>
    </message>
    <message>
      <source>Simulation study</source>
      <translation>Імітаційне дослідження</translation>
    </message>
    <message>
      <source>Size of each area, km²</source>
      <translation>Розмір кожної ділянки, км²</translation>
    </message>
    <message>
      <source>Skill is measured on held-out land, so the table needs positions, or a group field with at least two groups.</source>
      <translation>Якість вимірюється на контрольних землях, тому таблиця потребує координат або поля групи щонайменше з двома групами.</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Ухил</translation>
    </message>
    <message>
      <source>Some contacts look like duplicates, such as '{first}' and '{second}', {distance:.0f} m apart. Each counts as an object of its own, so the mines may be overstated. Join the lists in 'Create evidence layer' with a merge radius.</source>
      <translation>Деякі контакти схожі на дублікати, як-от '{first}' і '{second}' на відстані {distance:.0f} м. Кожен рахується як окремий об'єкт, тож кількість мін може бути завищена. Об'єднайте списки в 'Створити шар доказів' із радіусом об'єднання.</translation>
    </message>
    <message>
      <source>Sonar mosaic</source>
      <translation>Гідролокаційна мозаїка</translation>
    </message>
    <message>
      <source>Sonar performance</source>
      <translation>Ефективність гідролокатора</translation>
    </message>
    <message>
      <source>Speed, knots</source>
      <translation>Швидкість, вузлів</translation>
    </message>
    <message>
      <source>Spread field</source>
      <translation>Поле розкиду</translation>
    </message>
    <message>
      <source>Spreads, m</source>
      <translation>Розкиди, м</translation>
    </message>
    <message>
      <source>Squared error of the mean</source>
      <translation>Квадрат похибки середнього</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Початок</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Статус</translation>
    </message>
    <message>
      <source>Status field</source>
      <translation>Поле статусу</translation>
    </message>
    <message>
      <source>Status values are given, but no status field. Choose the field that holds them.</source>
      <translation>Вказано значення статусів, але не поле статусу. Виберіть поле, що їх містить.</translation>
    </message>
    <message>
      <source>Statuses that mean cancelled</source>
      <translation>Статуси, що означають «скасовано»</translation>
    </message>
    <message>
      <source>Statuses that mean cleared</source>
      <translation>Статуси, що означають «розміновано»</translation>
    </message>
    <message>
      <source>Statuses that mean open</source>
      <translation>Статуси, що означають «відкрито»</translation>
    </message>
    <message>
      <source>Stray fixes and jumps in a logged track cover nothing, and the log counts them.</source>
      <translation>Хибні позиції та стрибки в записаному треку нічого не покривають, а журнал подає їх кількість.</translation>
    </message>
    <message>
      <source>Stray fixes left out: {strays:,}. Gaps or jumps in the positions, across which nothing is covered: {cuts:,}. If long legs beside logged fixes were really surveyed, add vertices with 'Densify by interval'.</source>
      <translation>Відкинуто хибних позицій: {strays:,}. Розривів або стрибків позицій, уздовж яких нічого не покрито: {cuts:,}. Якщо довгі відрізки поряд із записаними позиціями справді обстежено, додайте вершини за допомогою «Ущільнити за інтервалом».</translation>
    </message>
    <message>
      <source>Study area name field</source>
      <translation>Поле назви області дослідження</translation>
    </message>
    <message>
      <source>Study areas</source>
      <translation>Області дослідження</translation>
    </message>
    <message>
      <source>Study areas need a position for each row of the table.</source>
      <translation>Для областей дослідження потрібні координати кожного рядка таблиці.</translation>
    </message>
    <message>
      <source>Success against effort</source>
      <translation>Успішність залежно від зусиль</translation>
    </message>
    <message>
      <source>Success of an even search for as long</source>
      <translation>Успішність рівномірного пошуку такої самої тривалості</translation>
    </message>
    <message>
      <source>Success of the best plan cell by cell</source>
      <translation>Успішність найкращого покоміркового плану</translation>
    </message>
    <message>
      <source>Such as buried ones. The result is lowered by that share, and remembers it: whatever it is later combined with is lowered too, and nothing twice. Of several shares the highest counts.</source>
      <translation>Наприклад, замулених. Результат зменшується на цю частку й запам'ятовує її: усе, з чим його згодом об'єднають, теж зменшується, але ніщо — двічі. З кількох часток діє найбільша.</translation>
    </message>
    <message>
      <source>Survey budget, km²</source>
      <translation>Бюджет обстеження, км²</translation>
    </message>
    <message>
      <source>Survey first</source>
      <translation>Обстежити першими</translation>
    </message>
    <message>
      <source>Survey priority</source>
      <translation>Пріоритет обстеження</translation>
    </message>
    <message>
      <source>Survey tracks</source>
      <translation>Треки обстеження</translation>
    </message>
    <message>
      <source>Surveyed land where nothing was found</source>
      <translation>Обстежені землі, де нічого не знайдено</translation>
    </message>
    <message>
      <source>Surviving mine seen intact</source>
      <translation>Уцілілу міну бачили цілою</translation>
    </message>
    <message>
      <source>Suspiciously close pairs</source>
      <translation>Підозріло близькі пари</translation>
    </message>
    <message>
      <source>Swath width A, m</source>
      <translation>Ширина смуги огляду A, м</translation>
    </message>
    <message>
      <source>Take the grid of</source>
      <translation>Взяти сітку з</translation>
    </message>
    <message>
      <source>Takes the inputs of 'Map remaining mines', and gives the distribution of the number of mines deployed by Bayes Net as published, Bayes Global, Bayes Global+, PESOS and MineRisk's exact method.</source>
      <translation>Приймає вхідні дані алгоритму «Картувати залишкові міни» і дає розподіл кількості встановлених мін за Bayes Net в опублікованому вигляді, Bayes Global, Bayes Global+, PESOS і точним методом MineRisk.</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>Цілі</translation>
    </message>
    <message>
      <source>Targets needed</source>
      <translation>Потрібно цілей</translation>
    </message>
    <message>
      <source>Targets: {used:,}, of which {found:,} detected. Left out, as not on the mosaic: {off:,}.</source>
      <translation>Цілей: {used:,}, з них виявлено: {found:,}. Не враховано, бо поза мозаїкою: {off:,}.</translation>
    </message>
    <message>
      <source>Tell from the raster</source>
      <translation>Визначити за растром</translation>
    </message>
    <message>
      <source>Texture is measured in a square this wide, of at least seven cells, and in one three times as wide.</source>
      <translation>Текстура вимірюється у квадраті такої ширини (щонайменше сім комірок) і у втричі ширшому.</translation>
    </message>
    <message>
      <source>That detection rate, if the methods were independent</source>
      <translation>Цей рівень виявлення, якби методи були незалежними</translation>
    </message>
    <message>
      <source>That false alarm rate, if the methods were independent</source>
      <translation>Цей рівень хибних тривог, якби методи були незалежними</translation>
    </message>
    <message>
      <source>That looks like percent: divide it by 100.</source>
      <translation>Схоже, це відсотки: поділіть на 100.</translation>
    </message>
    <message>
      <source>That would be more than {limit:,} areas. Make them larger, or lower the budget.</source>
      <translation>Кількість ділянок перевищила б {limit:,}. Збільште їх розмір або зменште бюджет.</translation>
    </message>
    <message>
      <source>That would be {count:,} samples, and the limit is {limit:,}. Ask for fewer.</source>
      <translation>Кількість зразків становила б {count:,}, а межа — {limit:,}. Задайте менше.</translation>
    </message>
    <message>
      <source>The CRS of eastings and northings, and of the output. Latitudes and longitudes are read as WGS 84 unless this is another geographic CRS. Without it, the output takes the CRS of the existing layer or the first list.</source>
      <translation>СК прямокутних координат і результату. Широти й довготи читаються як WGS 84, якщо тут не вказано іншу географічну СК. Без неї результат отримує СК наявного шару або першого списку.</translation>
    </message>
    <message>
      <source>The area is done for this sonar: no track would add to the p_DC achieved. That does not make it clear. Undiscovered mines still expected: {total}. Only a better sonar, or one that misses other mines, can gain.</source>
      <translation>Для цього гідролокатора район вичерпано: жоден трек не збільшить досягнуту p_DC. Це не означає, що мін немає. Очікувана кількість ще не виявлених мін: {total}. Допоможе лише кращий гідролокатор або такий, що пропускає інші міни.</translation>
    </message>
    <message>
      <source>The area is too small to cover any part of a pixel.</source>
      <translation>Область замала, щоб покрити хоча б частину пікселя.</translation>
    </message>
    <message>
      <source>The area that the mines will be mapped in.</source>
      <translation>Район, для якого буде побудовано карту мін.</translation>
    </message>
    <message>
      <source>The areas add up to no more than this.</source>
      <translation>Сумарна площа ділянок не перевищує цього значення.</translation>
    </message>
    <message>
      <source>The areas are where mines are most likely. Their outlines are not paths to walk, and land outside them is not released.</source>
      <translation>Це ділянки, де міни найімовірніші. Їхні контури не є шляхами для пересування, а землі поза ними не є вивільненими.</translation>
    </message>
    <message>
      <source>The average density. The number laid varies by chance.</source>
      <translation>Середня щільність. Кількість встановлених мін змінюється випадково.</translation>
    </message>
    <message>
      <source>The band to read, where the raster has several.</source>
      <translation>Канал, який слід читати, якщо растр має їх кілька.</translation>
    </message>
    <message>
      <source>The best cells, with no turns or transits</source>
      <translation>Найкращі комірки, без розворотів і переходів</translation>
    </message>
    <message>
      <source>The best combiners</source>
      <translation>Найкращі правила об'єднання</translation>
    </message>
    <message>
      <source>The best of many trials is partly luck, so differences of a few points mean little.</source>
      <translation>Найкращий результат із багатьох спроб — почасти випадковість, тож різниця в кілька пунктів мало що означає.</translation>
    </message>
    <message>
      <source>The boxes</source>
      <translation>Райони пошуку</translation>
    </message>
    <message>
      <source>The boxes take only {used} of the {budget} hours. No further box that would find anything fits in the rest.</source>
      <translation>Райони пошуку займають лише {used} з {budget} год. У решту часу не вміщується жоден інший район, де можна було б щось знайти.</translation>
    </message>
    <message>
      <source>The budget is smaller than one cell of {area:g} km². Raise it, or make a map with smaller cells.</source>
      <translation>Бюджет менший за одну комірку площею {area:g} км². Збільште його або створіть карту з меншими комірками.</translation>
    </message>
    <message>
      <source>The budget is too small for a map this large. Raise it, or clip the map first.</source>
      <translation>Бюджет замалий для такої великої карти. Збільште його або спочатку обріжте карту.</translation>
    </message>
    <message>
      <source>The budget, or the water, is too small for a single box. Raise the budget, or narrow the spacing.</source>
      <translation>Бюджет або акваторія замалі навіть для одного району. Збільште бюджет або зменште відстань між треками.</translation>
    </message>
    <message>
      <source>The capture curve in the metadata of '{layer}' is damaged.</source>
      <translation>Криву охоплення в метаданих «{layer}» пошкоджено.</translation>
    </message>
    <message>
      <source>The cells of a remaining-mine map are independent, and are not scaled to add up to 1.</source>
      <translation>Комірки карти залишкових мін незалежні й не нормуються до суми 1.</translation>
    </message>
    <message>
      <source>The chance of detecting a neutralised mine's explosion when watching.</source>
      <translation>Імовірність зафіксувати вибух знешкодженої міни під час спостереження.</translation>
    </message>
    <message>
      <source>The chance of detection and classification. 0 is not surveyed.</source>
      <translation>Імовірність виявлення та класифікації. 0 — не обстежено.</translation>
    </message>
    <message>
      <source>The chance of detection and classification. NoData is not surveyed.</source>
      <translation>Імовірність виявлення та класифікації. NoData — не обстежено.</translation>
    </message>
    <message>
      <source>The chance of each number of remaining mines. The darker ones make up the 95% interval.</source>
      <translation>Імовірність кожної кількості залишкових мін. Темніші стовпчики утворюють 95% інтервал.</translation>
    </message>
    <message>
      <source>The chance of finding a MILCO again to identify it. It affects only simulation.</source>
      <translation>Імовірність повторно знайти MILCO для ідентифікації. Впливає лише на моделювання.</translation>
    </message>
    <message>
      <source>The chance of noticing a neutralised mine's explosion unwatched.</source>
      <translation>Імовірність помітити вибух знешкодженої міни без спостереження.</translation>
    </message>
    <message>
      <source>The chance of taking the charge's own blast for a mine's unwatched.</source>
      <translation>Імовірність сприйняти вибух самого заряду за вибух міни без спостереження.</translation>
    </message>
    <message>
      <source>The chance of taking the charge's own blast for a mine's when watching.</source>
      <translation>Імовірність сприйняти вибух самого заряду за вибух міни під час спостереження.</translation>
    </message>
    <message>
      <source>The chance that a charge fired at a mine disables it.</source>
      <translation>Імовірність того, що заряд, підірваний біля міни, виведе її з ладу.</translation>
    </message>
    <message>
      <source>The chance that a harmless object is called a mine.</source>
      <translation>Імовірність того, що нешкідливий об'єкт назвуть міною.</translation>
    </message>
    <message>
      <source>The chance that a mine remains at this contact</source>
      <translation>Імовірність того, що на місці цього контакту залишається міна</translation>
    </message>
    <message>
      <source>The chance that a mine seen intact prompts no second attack.</source>
      <translation>Імовірність того, що міну, яку бачили цілою, не атакують повторно.</translation>
    </message>
    <message>
      <source>The chance that a mine, once inspected, is called a mine.</source>
      <translation>Імовірність того, що оглянуту міну назвуть міною.</translation>
    </message>
    <message>
      <source>The chance that a missing explosion prompts no second attack.</source>
      <translation>Імовірність того, що за відсутності вибуху повторної атаки не буде.</translation>
    </message>
    <message>
      <source>The chance that another system, or a second attack, finds the mine again.</source>
      <translation>Імовірність того, що інша система або повторна атака знову знайде міну.</translation>
    </message>
    <message>
      <source>The chance that it is above {target} is {chance}.</source>
      <translation>Імовірність того, що він вищий за {target}, — {chance}.</translation>
    </message>
    <message>
      <source>The chance that one pass finds what lies in its swath. Give this, or one figure for everywhere.</source>
      <translation>Імовірність того, що один прохід знайде те, що лежить у його смузі огляду. Вкажіть це або одне число для всієї площі.</translation>
    </message>
    <message>
      <source>The chance that someone watches an attack, where that is not recorded.</source>
      <translation>Імовірність того, що за атакою хтось спостерігає, якщо цього не записано.</translation>
    </message>
    <message>
      <source>The chance that the object lies in each pixel, on any scale.</source>
      <translation>Імовірність перебування об'єкта в кожному пікселі, у будь-якій шкалі.</translation>
    </message>
    <message>
      <source>The chance that the object lies in each pixel.</source>
      <translation>Імовірність перебування об'єкта в кожному пікселі.</translation>
    </message>
    <message>
      <source>The chance that the search would have found the object there. NoData is not searched. It may have any grid.</source>
      <translation>Імовірність того, що пошук знайшов би там об'єкт. NoData — пошук не проводився. Сітка може бути будь-якою.</translation>
    </message>
    <message>
      <source>The chance that verification reports an intact mine where none is.</source>
      <translation>Імовірність того, що перевірка повідомить про цілу міну там, де її немає.</translation>
    </message>
    <message>
      <source>The chance that verification sees a mine that survived the attack.</source>
      <translation>Імовірність того, що перевірка побачить міну, яка вціліла після атаки.</translation>
    </message>
    <message>
      <source>The chance, from 0 to 1, of a MILCO in a pixel of this raster that holds no mine. It may have another grid or CRS than p_DC. Give this or a density of false alarms.</source>
      <translation>Імовірність (від 0 до 1) появи MILCO в пікселі цього растра, де немає міни. Сітка чи СК можуть бути іншими, ніж у p_DC. Вкажіть цей растр або щільність хибних тривог.</translation>
    </message>
    <message>
      <source>The chance, from 0 to 1, that a mine in a pixel becomes a MILCO. NoData and 0 mean not surveyed.</source>
      <translation>Імовірність (від 0 до 1) того, що міна в пікселі стане MILCO. NoData і 0 означають «не обстежено».</translation>
    </message>
    <message>
      <source>The chance, from 0 to 1, that a mine in the swath is detected and classified.</source>
      <translation>Імовірність (від 0 до 1) того, що міну в смузі огляду буде виявлено й класифіковано.</translation>
    </message>
    <message>
      <source>The class thresholds must be four rising numbers between 0 and 1, such as 0.1, 0.2, 0.4, 0.6.</source>
      <translation>Пороги класів мають бути чотирма зростаючими числами між 0 і 1, наприклад 0.1, 0.2, 0.4, 0.6.</translation>
    </message>
    <message>
      <source>The classes set the order of survey. None of the five says that land is free of mines.</source>
      <translation>Класи визначають черговість обстеження. Жоден із п'яти не означає, що земля вільна від мін.</translation>
    </message>
    <message>
      <source>The colours of the five classes.</source>
      <translation>Кольори п'яти класів.</translation>
    </message>
    <message>
      <source>The column 'p_remain' of '{layer}' must hold probabilities from 0 to 1.</source>
      <translation>Стовпець 'p_remain' у «{layer}» має містити ймовірності від 0 до 1.</translation>
    </message>
    <message>
      <source>The column '{column}' holds numbers, but also '{value}'. Correct that, or leave it blank.</source>
      <translation>Стовпець «{column}» містить числа, але також і «{value}». Виправте це значення або залиште порожнім.</translation>
    </message>
    <message>
      <source>The column '{column}' is the same in every row. Choose the columns of the methods.</source>
      <translation>Стовпець '{column}' однаковий у всіх рядках. Виберіть стовпці методів.</translation>
    </message>
    <message>
      <source>The column '{column}' may count the cells of each row. If it does, choose it as the count (COUNT_FIELD). If not, remove it.</source>
      <translation>Стовпець «{column}» може містити кількість комірок у кожному рядку. Якщо так, виберіть його як кількість (COUNT_FIELD). Якщо ні, вилучіть його.</translation>
    </message>
    <message>
      <source>The column '{column}' of '{table}' needs a number in every row.</source>
      <translation>Стовпець «{column}» у «{table}» потребує числа в кожному рядку.</translation>
    </message>
    <message>
      <source>The column '{column}' of '{table}' needs a whole number in every row.</source>
      <translation>Стовпець «{column}» у «{table}» потребує цілого числа в кожному рядку.</translation>
    </message>
    <message>
      <source>The confusion matrix and rates of each method.</source>
      <translation>Матриця помилок і показники кожного методу.</translation>
    </message>
    <message>
      <source>The confusion matrix and rates of each rule, and whether it is among the best.</source>
      <translation>Матриця помилок і показники кожного правила, а також чи належить воно до найкращих.</translation>
    </message>
    <message>
      <source>The contacts, with the chance that each is or was a mine (p_mine) and that a mine remains (p_remain).</source>
      <translation>Контакти з імовірністю того, що кожен є або був міною (p_mine) і що міна залишається (p_remain).</translation>
    </message>
    <message>
      <source>The contacts, with what the crew would have recorded.</source>
      <translation>Контакти з даними, які записав би екіпаж.</translation>
    </message>
    <message>
      <source>The coordinates of '{layer}' look like degrees, but its CRS, {crs}, is not in degrees. Assign it the right CRS, such as EPSG:4326.</source>
      <translation>Координати '{layer}' схожі на градуси, але його система координат, {crs}, не в градусах. Призначте правильну, наприклад EPSG:4326.</translation>
    </message>
    <message>
      <source>The counts table would have more than {limit:,} rows. Leave that output out.</source>
      <translation>Кількість рядків у таблиці кількостей перевищила б {limit:,}. Пропустіть цей результат.</translation>
    </message>
    <message>
      <source>The damage radius and position error reach over more than {limit:,} pixels. Use a coarser map.</source>
      <translation>Кількість пікселів, які охоплюють радіус ураження та похибка положення, перевищує {limit:,}. Використайте менш детальну карту.</translation>
    </message>
    <message>
      <source>The darker counts make up the 95% interval. The figures hold only as far as p_DC, p_FA and the sensor parameters are right.</source>
      <translation>Темніші стовпчики утворюють 95% інтервал. Числа правильні лише тією мірою, якою правильні p_DC, p_FA і параметри сенсорів.</translation>
    </message>
    <message>
      <source>The density is above the highest possible density, so no estimator could find it. Raise that.</source>
      <translation>Щільність перевищує найвищу можливу щільність, тому жоден оцінювач не зможе її знайти. Збільште цю межу.</translation>
    </message>
    <message>
      <source>The density was taken as known: {density} mines per km².</source>
      <translation>Щільність мін узято як відому: {density} на км².</translation>
    </message>
    <message>
      <source>The effort raster is the best plan cell by cell. The boxes and tracks are what a crew can follow, with turns and transits counted. They know nothing of depth or known mines: make those NoData in the cost raster.</source>
      <translation>Растр зусиль — це найкращий покомірковий план. Райони пошуку й треки — те, що може виконати екіпаж, з урахуванням розворотів і переходів. Вони зовсім не враховують глибин і відомих мін: позначте такі місця як NoData в растрі витрат.</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>Кінець</translation>
    </message>
    <message>
      <source>The evidence changed during the search for a route. Try again.</source>
      <translation>Під час пошуку маршруту докази змінилися. Спробуйте ще раз.</translation>
    </message>
    <message>
      <source>The evidence favours a density above the {density:g} mines per km² that was set. These figures understate the mines unless that setting is certain.</source>
      <translation>Докази вказують на щільність мін, вищу за задану ({density:g} на км²). Ці числа занижують кількість мін, якщо тільки задане значення не відоме напевно.</translation>
    </message>
    <message>
      <source>The evidence on contact '{name}' cannot occur with these sensor parameters and a p_FA of {p_fa:g}. Check the contact, and any parameter that is exactly 0 or 1.</source>
      <translation>Докази щодо контакту «{name}» неможливі за цих параметрів сенсорів і p_FA, що дорівнює {p_fa:g}. Перевірте контакт і всі параметри, що дорівнюють точно 0 або 1.</translation>
    </message>
    <message>
      <source>The evidence so far. It is copied into the output, and not changed.</source>
      <translation>Зібрані досі докази. Вони копіюються в результат і не змінюються.</translation>
    </message>
    <message>
      <source>The exact method uses all the evidence and carries the density's uncertainty. Rely on that one.</source>
      <translation>Точний метод використовує всі докази та враховує невизначеність щільності. Покладайтеся саме на нього.</translation>
    </message>
    <message>
      <source>The expression '{expression}' cannot be evaluated.</source>
      <translation>Не вдається обчислити вираз «{expression}».</translation>
    </message>
    <message>
      <source>The feature '{name}' holds text, but the model learnt it from numbers.</source>
      <translation>Ознака «{name}» містить текст, але модель навчалася на її числових значеннях.</translation>
    </message>
    <message>
      <source>The features to measure from.</source>
      <translation>Об'єкти, від яких вимірювати.</translation>
    </message>
    <message>
      <source>The features to measure to.</source>
      <translation>Об'єкти, до яких вимірювати.</translation>
    </message>
    <message>
      <source>The field '{field}' cannot hold text such as '{value}'.</source>
      <translation>Поле '{field}' не може містити текст на зразок '{value}'.</translation>
    </message>
    <message>
      <source>The field '{field}' is too short to hold '{value}'.</source>
      <translation>Поле «{field}» закоротке для значення «{value}».</translation>
    </message>
    <message>
      <source>The field '{field}' of '{layer}' holds statuses of unknown meaning: {values}. Add each to the open, cleared or cancelled values.</source>
      <translation>Поле «{field}» у «{layer}» містить статуси з невідомим значенням: {values}. Додайте кожен до значень «відкрито», «розміновано» або «скасовано».</translation>
    </message>
    <message>
      <source>The field '{field}' of '{layer}' needs a number of 0 or more in every feature.</source>
      <translation>Поле «{field}» у «{layer}» потребує числа, не меншого за 0, у кожному об'єкті.</translation>
    </message>
    <message>
      <source>The field that names them</source>
      <translation>Поле з їхніми назвами</translation>
    </message>
    <message>
      <source>The file of '{layer}' is missing, or cannot be read.</source>
      <translation>Файл шару «{layer}» відсутній або не читається.</translation>
    </message>
    <message>
      <source>The format of '{file}' cannot hold every row of this layer. Use a GeoPackage.</source>
      <translation>Формат «{file}» не може зберегти всі рядки цього шару. Скористайтеся GeoPackage.</translation>
    </message>
    <message>
      <source>The format of '{file}' cannot keep the field name '{field}'. Use a GeoPackage.</source>
      <translation>Формат «{file}» не може зберегти назву поля «{field}». Використайте GeoPackage.</translation>
    </message>
    <message>
      <source>The four scores at which low, medium, high and very high begin.</source>
      <translation>Чотири бали, з яких починаються низький, середній, високий і дуже високий класи.</translation>
    </message>
    <message>
      <source>The hazards lie in only {count} blocks, which is too few to measure skill reliably.</source>
      <translation>Блоків із небезпечними територіями лише {count}, а цього замало, щоб надійно виміряти якість.</translation>
    </message>
    <message>
      <source>The hazards that the samples were drawn from.</source>
      <translation>Небезпечні території, з яких відібрано зразки.</translation>
    </message>
    <message>
      <source>The held-out skill is almost perfect. Check that no feature gives the label away.</source>
      <translation>Якість на контрольних даних майже ідеальна. Перевірте, чи жодна ознака не видає мітку.</translation>
    </message>
    <message>
      <source>The identified mines within reach, then the contacts that add most risk, each with its distance.</source>
      <translation>Ідентифіковані міни, у зоні ураження яких лежить маршрут, а далі контакти, що додають найбільше ризику, кожен зі своєю відстанню.</translation>
    </message>
    <message>
      <source>The input with a field for each feature. A shapefile cannot hold their names.</source>
      <translation>Вхідні дані з полем для кожної ознаки. Шейп-файл не може вмістити їхніх назв.</translation>
    </message>
    <message>
      <source>The input with the new fields.</source>
      <translation>Вхідні дані з новими полями.</translation>
    </message>
    <message>
      <source>The input, with the distance and the copied fields.</source>
      <translation>Вхідні дані з відстанню та скопійованими полями.</translation>
    </message>
    <message>
      <source>The inputs have changed since this map was made. Run it again.</source>
      <translation>Після створення цієї карти вхідні дані змінилися. Запустіть ще раз.</translation>
    </message>
    <message>
      <source>The label field '{field}' cannot also be a feature.</source>
      <translation>Поле мітки «{field}» не може водночас бути ознакою.</translation>
    </message>
    <message>
      <source>The label field '{field}' holds '{value}'. It may hold 1 for hazard, 0 for none, and −1 or nothing for unknown.</source>
      <translation>Поле мітки «{field}» містить «{value}». Допустимі значення: 1 — небезпека, 0 — її відсутність, −1 або порожньо — невідомо.</translation>
    </message>
    <message>
      <source>The layer for '{parameter}' is gone. Choose another, or the blank entry to do without.</source>
      <translation>Шару для «{parameter}» більше немає. Виберіть інший або порожній рядок, щоб обійтися без нього.</translation>
    </message>
    <message>
      <source>The layer of '{file}' has unsaved edits. Save or discard them, or choose another name.</source>
      <translation>Шар файлу «{file}» має незбережені зміни. Збережіть чи відкиньте їх або виберіть іншу назву.</translation>
    </message>
    <message>
      <source>The layer of districts</source>
      <translation>Шар районів</translation>
    </message>
    <message>
      <source>The layer to append '{parameter}' to cannot be opened.</source>
      <translation>Не вдається відкрити шар, до якого слід додати «{parameter}».</translation>
    </message>
    <message>
      <source>The layers have changed since this map was made. Run it again.</source>
      <translation>Після створення цієї карти шари змінилися. Запустіть ще раз.</translation>
    </message>
    <message>
      <source>The lists hold more than the limit of {limit:,} contacts.</source>
      <translation>Кількість контактів у списках перевищує межу {limit:,}.</translation>
    </message>
    <message>
      <source>The map would have {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.</source>
      <translation>Кількість комірок карти становила б {cells:,}, а межа — {limit:,}. Виберіть більший розмір комірки.</translation>
    </message>
    <message>
      <source>The mapped area in the metadata of '{layer}' is damaged. Make the raster again.</source>
      <translation>Область карти в метаданих «{layer}» пошкоджено. Створіть растр заново.</translation>
    </message>
    <message>
      <source>The mapping needs further rasters with these names: {names}.</source>
      <translation>Калібрувальна модель потребує додаткових растрів із такими назвами: {names}.</translation>
    </message>
    <message>
      <source>The mapping was learnt on pixels of {learnt:.3g} m, but those of '{layer}' are {given:.3g} m. Texture depends on them, so resample the mosaic.</source>
      <translation>Калібрувальну модель навчено на пікселях розміром {learnt:.3g} м, а в «{layer}» вони мають {given:.3g} м. Від них залежить текстура, тож передискретизуйте мозаїку.</translation>
    </message>
    <message>
      <source>The median, the middle half, and the 5th to the 95th percentile. A model is least reliable in an area whose boxes lie apart from the rest.</source>
      <translation>Медіана, середня половина значень і проміжок від 5-го до 95-го процентиля. Модель найменш надійна в області, діаграми якої лежать осторонь від решти.</translation>
    </message>
    <message>
      <source>The method builds on Desk-AId (arXiv 2405.09444).</source>
      <translation>Метод ґрунтується на Desk-AId (arXiv 2405.09444).</translation>
    </message>
    <message>
      <source>The model is the Bayesian network of Hammond, Midtgaard and Connors (Remote Sensing 13:4359, 2021).</source>
      <translation>Модель — баєсова мережа з Hammond, Midtgaard and Connors (Remote Sensing 13:4359, 2021).</translation>
    </message>
    <message>
      <source>The model learnt '{layer}' as plain numbers, though it holds feet, fill values, codes of classes or unsettled land. It is read that way again. Train the model anew to have it read rightly.</source>
      <translation>Модель вивчила «{layer}» як звичайні числа, хоча він містить фути, значення-заповнювачі, коди класів або незаселені землі. Його знову прочитано так само. Навчіть модель заново, щоб він читався правильно.</translation>
    </message>
    <message>
      <source>The model needs features that the table does not have: {names}.</source>
      <translation>Модель потребує ознак, яких немає в таблиці: {names}.</translation>
    </message>
    <message>
      <source>The model that made the raster. With its covariates, it gives each area's reasons.</source>
      <translation>Модель, що створила растр. Разом зі своїми коваріатами вона дає причини для кожної ділянки.</translation>
    </message>
    <message>
      <source>The model that was trained</source>
      <translation>Навчена модель</translation>
    </message>
    <message>
      <source>The model's feature '{name}' does not come from a layer, so it cannot be rebuilt for a map. Use 'Score points' on a table that has it.</source>
      <translation>Ознака моделі «{name}» походить не з шару, тому її не можна відтворити для карти. Застосуйте «Оцінити точки» до таблиці, що її містить.</translation>
    </message>
    <message>
      <source>The most targets that may be missed.</source>
      <translation>Найбільша кількість цілей, яку дозволено пропустити.</translation>
    </message>
    <message>
      <source>The nadir gap must be narrower than the swath, whose width includes it.</source>
      <translation>Сліпа зона в надирі має бути вужчою за смугу огляду, до ширини якої вона входить.</translation>
    </message>
    <message>
      <source>The nearest hub's values. A name that the input has already gets a number.</source>
      <translation>Значення найближчого опорного об'єкта. До назви, яка вже є у вхідних даних, додається номер.</translation>
    </message>
    <message>
      <source>The number of looks at each cell in the best plan.</source>
      <translation>Кількість оглядів кожної комірки в найкращому плані.</translation>
    </message>
    <message>
      <source>The number of records in the mapped area</source>
      <translation>Кількість записів в області карти</translation>
    </message>
    <message>
      <source>The number of test targets in the trial.</source>
      <translation>Кількість тестових цілей у випробуванні.</translation>
    </message>
    <message>
      <source>The output '{file}' is the same file as an input or another output. Choose another name.</source>
      <translation>Результат «{file}» — той самий файл, що й вхідні дані або інший результат. Виберіть іншу назву.</translation>
    </message>
    <message>
      <source>The output '{file}' needs the same file as an input: '{part}', which belongs to '{input}'. Choose another name.</source>
      <translation>Результат «{file}» потребує того самого файлу, що й вхідні дані: «{part}», який належить до «{input}». Виберіть іншу назву.</translation>
    </message>
    <message>
      <source>The output '{file}' would replace '{style}', the style of '{owner}'. Choose another name.</source>
      <translation>Результат «{file}» замінив би «{style}», стиль файлу «{owner}». Виберіть іншу назву.</translation>
    </message>
    <message>
      <source>The output of 'Add features', or any layer, CSV file or spreadsheet with a row for each place.</source>
      <translation>Результат «Додати ознаки» або будь-який шар, файл CSV чи електронна таблиця з рядком для кожного місця.</translation>
    </message>
    <message>
      <source>The output of 'Add features', or any table with the model's features.</source>
      <translation>Результат «Додати ознаки» або будь-яка таблиця з ознаками моделі.</translation>
    </message>
    <message>
      <source>The p_FA raster has no value anywhere in the surveyed area. Check its extent and CRS.</source>
      <translation>Растр p_FA не має значень ніде в обстеженій області. Перевірте його охоплення та СК.</translation>
    </message>
    <message>
      <source>The picture is coarser than the map: each point shows the highest value that it covers.</source>
      <translation>Зображення менш детальне, ніж карта: кожна точка показує найвище значення з тих, які покриває.</translation>
    </message>
    <message>
      <source>The pictures show the first {count} numeric features.</source>
      <translation>На зображеннях показано лише перші числові ознаки: {count}.</translation>
    </message>
    <message>
      <source>The plan allows for {share} of all objects that no sonar can find.</source>
      <translation>План враховує {share} усіх об'єктів, яких не може знайти жоден гідролокатор.</translation>
    </message>
    <message>
      <source>The plan has more than {limit:,} tracks. Widen their spacing, or leave that output out.</source>
      <translation>Кількість треків у плані перевищує {limit:,}. Збільште відстань між ними або пропустіть цей результат.</translation>
    </message>
    <message>
      <source>The plan takes no longer than this.</source>
      <translation>План триває не довше за цей час.</translation>
    </message>
    <message>
      <source>The population raster does not reach {share} of the free land, so no people are counted there.</source>
      <translation>Растр населення не охоплює {share} вільних земель, тому людей там не враховано.</translation>
    </message>
    <message>
      <source>The prior is a Beta distribution, like α finds and β misses seen before. With 1 and 1, every rate is as likely.</source>
      <translation>Апріорний розподіл — бета-розподіл, ніби раніше спостерігали α виявлень і β пропусків. За значень 1 і 1 усі рівні однаково ймовірні.</translation>
    </message>
    <message>
      <source>The prior is uniform up to this. Without it the bound is 64, or four times the likeliest density if that is more.</source>
      <translation>Апріорний розподіл рівномірний до цього значення. Без нього межа дорівнює 64 або найімовірнішій щільності, помноженій на чотири, якщо це більше.</translation>
    </message>
    <message>
      <source>The radius over which the population is averaged.</source>
      <translation>Радіус, у якому усереднюється населення.</translation>
    </message>
    <message>
      <source>The rank of each cell's first look, from 1. It is 0 outside the plan.</source>
      <translation>Ранг першого огляду кожної комірки, починаючи з 1. Поза планом дорівнює 0.</translation>
    </message>
    <message>
      <source>The raster has no second band to say where the model applies, so no cell is marked as not assessed.</source>
      <translation>Растр не має другого каналу, який вказував би, де модель застосовна, тому жодну комірку не позначено як «не оцінено».</translation>
    </message>
    <message>
      <source>The raster would have {width:,} × {height:,} pixels, and the limit is {limit:,} in all. Check the pixel size, the extent and the CRS of each layer.</source>
      <translation>Розмір растра в пікселях становив би {width:,} × {height:,}, а загальна межа — {limit:,}. Перевірте розмір пікселя, охоплення та СК кожного шару.</translation>
    </message>
    <message>
      <source>The rasters lie too far apart for one grid. Check the CRS of each.</source>
      <translation>Растри лежать надто далеко один від одного для спільної сітки. Перевірте СК кожного.</translation>
    </message>
    <message>
      <source>The rasters may have any grids. The result has the finest pixels of p_DC, and covers all of them.</source>
      <translation>Растри можуть мати будь-які сітки. Результат має найдрібніші пікселі p_DC і покриває всі растри.</translation>
    </message>
    <message>
      <source>The report shows how well the model ranked land that it had not seen, against simpler methods. Read it before you trust the map. Land unlike any that the model learnt from is never drawn as low, but as not assessed.</source>
      <translation>Звіт показує, наскільки добре модель ранжувала землі, яких не бачила, порівняно з простішими методами. Прочитайте його, перш ніж довіряти карті. Землі, не схожі на жодні з тих, на яких навчалася модель, ніколи не показуються як низький клас, а лише як «не оцінено».</translation>
    </message>
    <message>
      <source>The result allows, once, for {share} of mines that no sonar can find.</source>
      <translation>Результат один раз враховує {share} мін, яких не може знайти жоден гідролокатор.</translation>
    </message>
    <message>
      <source>The route has more only if there is no other way through.</source>
      <translation>Маршрут матиме більше, лише якщо іншого проходу немає.</translation>
    </message>
    <message>
      <source>The route keeps out of no-go areas, away from unknown and unsurveyed water, and beyond the reach of identified mines: the damage radius plus three position errors. It is scored as 'Route risk' would score it.</source>
      <translation>Маршрут оминає заборонені зони, тримається осторонь невідомої та необстеженої акваторії й поза зоною ураження ідентифікованих мін: радіус ураження плюс три похибки положення. Його оцінено так само, як оцінив би «Ризик маршруту».</translation>
    </message>
    <message>
      <source>The route keeps twice the position error away from them.</source>
      <translation>Маршрут тримається від них на відстані подвійної похибки положення.</translation>
    </message>
    <message>
      <source>The same inputs and seed give the same result.</source>
      <translation>Ті самі вхідні дані та зерно дають той самий результат.</translation>
    </message>
    <message>
      <source>The same rate of false alarms everywhere. The paper's p_FA of 0.0001 in a 4 m² cell is 25 per km².</source>
      <translation>Однаковий рівень хибних тривог усюди. Значення p_FA зі статті, 0.0001 у комірці 4 м², відповідає 25 на км².</translation>
    </message>
    <message>
      <source>The same sonar tends to miss the same mine twice, so by default each pixel takes its best survey. Lower the dependence only for methods that are known to miss different mines.</source>
      <translation>Той самий гідролокатор схильний двічі пропускати ту саму міну, тому типово для кожного пікселя береться найкраще обстеження. Знижуйте залежність лише для методів, про які відомо, що вони пропускають різні міни.</translation>
    </message>
    <message>
      <source>The samples do not cover the land evenly, so the shares of land are only shares of the samples. Add the check grid in 'Sample hazards'.</source>
      <translation>Зразки покривають землі нерівномірно, тому частки земель є лише частками зразків. Додайте перевірочну сітку у «Відібрати зразки небезпек».</translation>
    </message>
    <message>
      <source>The selection for '{parameter}' has changed since this map was made. Run it again.</source>
      <translation>Вибірка для «{parameter}» змінилася після створення цієї карти. Запустіть ще раз.</translation>
    </message>
    <message>
      <source>The share of MILCOs that someone is sent to identify.</source>
      <translation>Частка MILCO, на ідентифікацію яких когось направляють.</translation>
    </message>
    <message>
      <source>The share of attacks that are verified although an explosion was detected.</source>
      <translation>Частка атак, які перевіряють, хоча вибух було зафіксовано.</translation>
    </message>
    <message>
      <source>The share of attacks that are verified when no explosion was detected.</source>
      <translation>Частка атак, які перевіряють, коли вибуху не зафіксовано.</translation>
    </message>
    <message>
      <source>The share of identified mines that another system is sent to attack.</source>
      <translation>Частка ідентифікованих мін, атакувати які направляють іншу систему.</translation>
    </message>
    <message>
      <source>The share of identified mines that the identifying system attacks.</source>
      <translation>Частка ідентифікованих мін, які атакує система, що їх ідентифікувала.</translation>
    </message>
    <message>
      <source>The share of the hazard on held-out land that had these scores</source>
      <translation>Частка небезпечної площі на контрольних землях, що мала такі бали</translation>
    </message>
    <message>
      <source>The side of the map's square cells. Their centres are scored.</source>
      <translation>Сторона квадратних комірок карти. Бали обчислюються для їхніх центрів.</translation>
    </message>
    <message>
      <source>The simulation would hold more than the limit of {limit:,} mines and false alarms. Use a smaller area, or a lower density or p_FA.</source>
      <translation>Кількість мін і хибних тривог у моделюванні перевищила б межу {limit:,}. Використайте меншу область або нижчу щільність чи p_FA.</translation>
    </message>
    <message>
      <source>The standard deviation along each axis: one for each layer, or one for all. Rasters are not blurred.</source>
      <translation>Стандартне відхилення вздовж кожної осі: по одному для кожного шару або одне для всіх. Растри не розмиваються.</translation>
    </message>
    <message>
      <source>The standard deviation of the sonar's position along each axis. It blurs the edges of each pass.</source>
      <translation>Стандартне відхилення положення гідролокатора вздовж кожної осі. Воно розмиває краї кожного проходу.</translation>
    </message>
    <message>
      <source>The standard deviation, along each axis, of a mine's position relative to the ship: navigation and survey together.</source>
      <translation>Стандартне відхилення положення міни відносно судна вздовж кожної осі: похибки навігації та обстеження разом.</translation>
    </message>
    <message>
      <source>The start</source>
      <translation>Початок</translation>
    </message>
    <message>
      <source>The start and the end are the same point.</source>
      <translation>Початок і кінець — та сама точка.</translation>
    </message>
    <message>
      <source>The status '{value}' is in two of the lists.</source>
      <translation>Статус «{value}» є у двох списках.</translation>
    </message>
    <message>
      <source>The steps of Desk-AId: draws samples, adds their features, trains a model, scores the area and classifies it. The map sets the order of survey, and releases no land.</source>
      <translation>Кроки Desk-AId: відбирає зразки, додає їхні ознаки, навчає модель, обчислює бали для області та класифікує її. Карта визначає черговість обстеження і не вивільняє жодних земель.</translation>
    </message>
    <message>
      <source>The study area '{name}' holds no recorded hazard, so nothing can be tested there.</source>
      <translation>В області дослідження «{name}» немає облікованих небезпечних територій, тому там нічого не можна протестувати.</translation>
    </message>
    <message>
      <source>The survey's performance in each pixel, with NoData where it did not search.</source>
      <translation>Ефективність обстеження в кожному пікселі; NoData там, де пошук не проводився.</translation>
    </message>
    <message>
      <source>The swaths of '{layer}' cover none of the grid. They are far narrower than a cell, or the grid lies in their nadir gap.</source>
      <translation>Смуги огляду шару «{layer}» зовсім не покривають сітку. Вони значно вужчі за комірку або сітка лежить у їхній сліпій зоні в надирі.</translation>
    </message>
    <message>
      <source>The table gives true areas inside the mapped area, with overlaps counted once. Its last row is the rest of the cells that are drawn as recorded hazard.</source>
      <translation>Таблиця подає справжні площі в межах області карти; перекриття враховано один раз. Її останній рядок — решта комірок, показаних як облікована небезпека.</translation>
    </message>
    <message>
      <source>The text in '{file}' is not UTF-8, and the file does not say what it is. Give its encoding, such as windows-1251, in the advanced parameters (ENCODING) or in the layer's properties.</source>
      <translation>Текст у '{file}' не в UTF-8, а кодування у файлі не вказано. Задайте його, наприклад windows-1251, у додаткових параметрах (ENCODING) або у властивостях шару.</translation>
    </message>
    <message>
      <source>The totals and the map are up to date.</source>
      <translation>Підсумки й карта актуальні.</translation>
    </message>
    <message>
      <source>The totals are up to date. The map is not yet.</source>
      <translation>Підсумки актуальні. Карта — ще ні.</translation>
    </message>
    <message>
      <source>The tracks are more than {limit:,} times as long as the sonar's reach.</source>
      <translation>Відношення довжини треків до дальності гідролокатора перевищує {limit:,}.</translation>
    </message>
    <message>
      <source>The water that the totals are about. It may reach past the rasters. Without it, the extent of p_DC is.</source>
      <translation>Акваторія, якої стосуються підсумки. Може виходити за межі растрів. Без неї береться охоплення p_DC.</translation>
    </message>
    <message>
      <source>The whole width of the blind strip under the sonar.</source>
      <translation>Повна ширина сліпої смуги під гідролокатором.</translation>
    </message>
    <message>
      <source>Their misses, Fisher's exact test, their dependence, and the rates of the two together.</source>
      <translation>Їхні пропуски, точний тест Фішера, їхня залежність і показники обох разом.</translation>
    </message>
    <message>
      <source>There is not enough memory for this job. Use larger cells or a smaller area.</source>
      <translation>Для цього завдання бракує пам'яті. Використайте більші комірки або меншу область.</translation>
    </message>
    <message>
      <source>These areas were found with other settings. Find them again.</source>
      <translation>Ці ділянки знайдено з іншими налаштуваннями. Знайдіть їх знову.</translation>
    </message>
    <message>
      <source>These columns only name a row or a group, and are not used: {names}.</source>
      <translation>Ці стовпці лише називають рядок або групу й не використовуються: {names}.</translation>
    </message>
    <message>
      <source>These features of the model cannot be rebuilt: {names}. Give the layers and fields that they name, under those names. The hub layers are: {hubs}. The rasters are: {rasters}.</source>
      <translation>Не вдається відтворити такі ознаки моделі: {names}. Вкажіть згадані в них шари й поля під тими самими назвами. Опорні шари: {hubs}. Растри: {rasters}.</translation>
    </message>
    <message>
      <source>These inputs give no '{parameter}'. Leave that output out.</source>
      <translation>Ці вхідні дані не дають «{parameter}». Пропустіть цей результат.</translation>
    </message>
    <message>
      <source>They are drawn as a class of their own.</source>
      <translation>Вони показуються як окремий клас.</translation>
    </message>
    <message>
      <source>They are known already, and are left out.</source>
      <translation>Вони вже відомі й не включаються.</translation>
    </message>
    <message>
      <source>This assessment sets the order of survey. It releases no land, and a score is not a probability.</source>
      <translation>Ця оцінка визначає черговість обстеження. Вона не вивільняє жодних земель, а бал не є ймовірністю.</translation>
    </message>
    <message>
      <source>This cannot be 'no' when a later step says 'yes'.</source>
      <translation>Тут не може бути «ні» (no), коли на пізнішому кроці вказано «так» (yes).</translation>
    </message>
    <message>
      <source>This is the skill to expect where no records were kept. Intervals come from resampling the blocks.</source>
      <translation>Такої якості слід очікувати там, де облік не вівся. Інтервали отримано повторними вибірками блоків.</translation>
    </message>
    <message>
      <source>This map sets the priority of survey. It releases no land, and no class means free of mines.</source>
      <translation>Ця карта визначає пріоритет обстеження. Вона не вивільняє жодних земель, і жоден клас не означає відсутності мін.</translation>
    </message>
    <message>
      <source>This model</source>
      <translation>Ця модель</translation>
    </message>
    <message>
      <source>This model does not beat {rival}: it needs {ours} of the land surveyed, against {theirs}.</source>
      <translation>Ця модель не краща, ніж {rival}: вона потребує обстеження {ours} земель проти {theirs}.</translation>
    </message>
    <message>
      <source>This model does not clearly beat surveying in random order on held-out land. Do not rely on its low classes.</source>
      <translation>На контрольних землях ця модель не має явної переваги над обстеженням у випадковому порядку. Не покладайтеся на її низькі класи.</translation>
    </message>
    <message>
      <source>This model was trained without nearness, so the records given here do not change its scores.</source>
      <translation>Цю модель навчено без урахування близькості, тому вказані тут записи не змінюють її балів.</translation>
    </message>
    <message>
      <source>This table has no geometry, which '{file}' needs. Use a GeoPackage or CSV.</source>
      <translation>Ця таблиця не має геометрії, яка потрібна для «{file}». Скористайтеся GeoPackage або CSV.</translation>
    </message>
    <message>
      <source>This takes each target for an independent test, on ground and targets like the real ones. It shows no conformity with any standard.</source>
      <translation>Кожна ціль вважається незалежним тестом на місцевості та цілях, подібних до справжніх. Це не підтверджує відповідності жодному стандарту.</translation>
    </message>
    <message>
      <source>To bring in field results without training again, give the records as they are now. A score sets the order of survey. It is not a probability, and it releases no land.</source>
      <translation>Щоб урахувати польові результати без повторного навчання, вкажіть записи в їх теперішньому стані. Бал визначає черговість обстеження. Він не є ймовірністю і не вивільняє жодних земель.</translation>
    </message>
    <message>
      <source>To see or change its steps, open it from the MineRisk menu.</source>
      <translation>Щоб переглянути або змінити її кроки, відкрийте її з меню MineRisk.</translation>
    </message>
    <message>
      <source>Too few targets were missed, or found, to show how p_DC varies. It is taken as constant.</source>
      <translation>Замало пропущених або знайдених цілей, щоб показати, як змінюється p_DC. Його прийнято сталим.</translation>
    </message>
    <message>
      <source>Total area, km²</source>
      <translation>Загальна площа, км²</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Підсумки</translation>
    </message>
    <message>
      <source>Track spacing, m</source>
      <translation>Відстань між треками, м</translation>
    </message>
    <message>
      <source>Train model</source>
      <translation>Навчити модель</translation>
    </message>
    <message>
      <source>Trained on</source>
      <translation>Навчено на</translation>
    </message>
    <message>
      <source>Trains a model on a feature table, and measures it on held-out land.</source>
      <translation>Навчає модель на таблиці ознак і перевіряє її на контрольних землях, вилучених із навчання.</translation>
    </message>
    <message>
      <source>Trains each model on each sampling strategy, with the base features and with all, and tests it on each strategy and on an even grid of land. The defaults of 'Desk assessment' are measured beside them.</source>
      <translation>Навчає кожну модель за кожною стратегією відбору, з базовими ознаками та з усіма, і тестує її за кожною стратегією та на рівномірній сітці земель. Поряд вимірюються типові налаштування алгоритму «Камеральна оцінка».</translation>
    </message>
    <message>
      <source>Tree models need XGBoost. Choose another model, or run this with QGIS's own Python (on Windows, in the OSGeo4W Shell) and restart QGIS: python -m pip install --user --no-deps {package}</source>
      <translation>Моделі на основі дерев потребують XGBoost. Виберіть іншу модель або виконайте цю команду у власному Python QGIS (у Windows — в OSGeo4W Shell) і перезапустіть QGIS: python -m pip install --user --no-deps {package}</translation>
    </message>
    <message>
      <source>Trial size</source>
      <translation>Обсяг випробування</translation>
    </message>
    <message>
      <source>Trial table</source>
      <translation>Таблиця випробування</translation>
    </message>
    <message>
      <source>True detection rate</source>
      <translation>Справжній рівень виявлення</translation>
    </message>
    <message>
      <source>True positive rate</source>
      <translation>Частка істиннопозитивних</translation>
    </message>
    <message>
      <source>True rate expected</source>
      <translation>Очікуваний справжній рівень</translation>
    </message>
    <message>
      <source>Truth within the 95% interval</source>
      <translation>Істина в межах 95% інтервалу</translation>
    </message>
    <message>
      <source>Turns survey tracks into p_DC, maps the mines that remain, and finds the safest route through them.</source>
      <translation>Перетворює треки обстеження на p_DC, картує залишкові міни та знаходить найбезпечніший маршрут між ними.</translation>
    </message>
    <message>
      <source>Turns the tracks of a sonar and its lateral range curve into a p_DC raster.</source>
      <translation>Перетворює треки гідролокатора та його криву бічної дальності на растр p_DC.</translation>
    </message>
    <message>
      <source>Two layers are both named '{name}', so their features would be too. Rename one, or give names in {parameter}.</source>
      <translation>Два шари мають назву «{name}», тож і їхні ознаки називалися б однаково. Перейменуйте один або вкажіть назви в {parameter}.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Скасувати дію</translation>
    </message>
    <message>
      <source>Unidentified</source>
      <translation>Не ідентифіковано</translation>
    </message>
    <message>
      <source>Unless they go by area. A recorded point gives one.</source>
      <translation>Якщо їх не розподілено за площею. Облікована точка дає один зразок.</translation>
    </message>
    <message>
      <source>Update after a failed search</source>
      <translation>Оновити після невдалого пошуку</translation>
    </message>
    <message>
      <source>Updated probability map</source>
      <translation>Оновлена карта ймовірності</translation>
    </message>
    <message>
      <source>Upper bound of the prior, in mines per km²</source>
      <translation>Верхня межа апріорного розподілу, мін на км²</translation>
    </message>
    <message>
      <source>Upper end of the interval</source>
      <translation>Верхня межа інтервалу</translation>
    </message>
    <message>
      <source>Use it to explain why another tool gives another figure. For decisions, use 'Map remaining mines'.</source>
      <translation>Використовуйте, щоб пояснити, чому інший інструмент дає інше число. Для ухвалення рішень використовуйте «Картувати залишкові міни».</translation>
    </message>
    <message>
      <source>Use nearness to recorded hazards</source>
      <translation>Враховувати близькість до облікованих небезпечних територій</translation>
    </message>
    <message>
      <source>Value of {layer}</source>
      <translation>Значення «{layer}»</translation>
    </message>
    <message>
      <source>Values of the status field, separated by commas, in quotes if they hold one. These are understood anyway: {values}.</source>
      <translation>Значення поля статусу через кому; у лапках, якщо вони містять кому. Такі розпізнаються в будь-якому разі: {values}.</translation>
    </message>
    <message>
      <source>Verified</source>
      <translation>Перевірено</translation>
    </message>
    <message>
      <source>Verified after an explosion</source>
      <translation>Перевірено після вибуху</translation>
    </message>
    <message>
      <source>Verified after no explosion</source>
      <translation>Перевірено за відсутності вибуху</translation>
    </message>
    <message>
      <source>Verified afterwards</source>
      <translation>Згодом перевірено</translation>
    </message>
    <message>
      <source>Verify</source>
      <translation>Перевірити</translation>
    </message>
    <message>
      <source>Very high</source>
      <translation>Дуже високий</translation>
    </message>
    <message>
      <source>Very low</source>
      <translation>Дуже низький</translation>
    </message>
    <message>
      <source>Visible extent</source>
      <translation>Видиме охоплення</translation>
    </message>
    <message>
      <source>Watching</source>
      <translation>Спостереження</translation>
    </message>
    <message>
      <source>Watching for the explosion</source>
      <translation>Спостереження за вибухом</translation>
    </message>
    <message>
      <source>Water outside the boxes is not clear: it only comes later. The tracks know nothing of depth or of known mines.</source>
      <translation>Акваторія поза районами пошуку не є вільною від мін: її черга лише настає пізніше. Треки зовсім не враховують глибин і відомих мін.</translation>
    </message>
    <message>
      <source>Water that the map does not cover, or that was not surveyed, is unknown, not safe. A route that comes near it gets only a lower bound, marked in the field 'at_least'.</source>
      <translation>Акваторія, яку карта не покриває або яку не обстежено, є невідомою, а не безпечною. Маршрут, що наближається до неї, отримує лише нижню межу, позначену в полі «at_least».</translation>
    </message>
    <message>
      <source>Water without a p_DC is not surveyed. It is hatched, never shown as clear, and taken to be mined as densely as the rest. The figures hold only as far as p_DC, p_FA and the sensor parameters are right.</source>
      <translation>Акваторія без p_DC не обстежена. Вона заштрихована, ніколи не показується як вільна від мін і вважається замінованою так само щільно, як решта. Числа правильні лише тією мірою, якою правильні p_DC, p_FA і параметри сенсорів.</translation>
    </message>
    <message>
      <source>Weight field</source>
      <translation>Поле ваги</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>Ваги</translation>
    </message>
    <message>
      <source>What the model leans on</source>
      <translation>На що спирається модель</translation>
    </message>
    <message>
      <source>Where a point of this picture covers several cells, it shows the gravest.</source>
      <translation>Якщо точка цього зображення покриває кілька комірок, вона показує найнебезпечнішу.</translation>
    </message>
    <message>
      <source>Where a row stands for several cells. Needed only if it is not called count.</source>
      <translation>Коли рядок відповідає кільком коміркам. Потрібен, лише якщо він не називається count.</translation>
    </message>
    <message>
      <source>Where mines are more likely to have been laid, on any scale. NoData is average; no water gets under 1% of that.</source>
      <translation>Де міни встановлено з більшою ймовірністю, у будь-якій шкалі. NoData — середнє значення; жодна частина акваторії не отримує менш ніж 1% від нього.</translation>
    </message>
    <message>
      <source>Where the mosaic has no data, or the seabed is unlike that of any target, there is no p_DC. Read the report's held-out calibration before you rely on it. The method has not been validated on real targets.</source>
      <translation>Там, де мозаїка не має даних або дно не схоже на дно біля жодної цілі, p_DC немає. Перш ніж покладатися на результат, прочитайте у звіті про калібрування на контрольних даних. Метод не перевірено на справжніх цілях.</translation>
    </message>
    <message>
      <source>Whole cells with a hazard</source>
      <translation>Цілі комірки з небезпекою</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>Уся карта</translation>
    </message>
    <message>
      <source>Wholly cleared cells</source>
      <translation>Повністю розміновані комірки</translation>
    </message>
    <message>
      <source>Width, pixels</source>
      <translation>Ширина, пікселів</translation>
    </message>
    <message>
      <source>Wilcoxon signed-rank tests of MSE against Bayes Net</source>
      <translation>Знаково-рангові тести Вілкоксона для MSE проти Bayes Net</translation>
    </message>
    <message>
      <source>Window, m</source>
      <translation>Вікно, м</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Перемоги</translation>
    </message>
    <message>
      <source>With a merge radius, reports of one contact from different lists become one point that keeps every source id and all recorded evidence. Where they disagree, the more dangerous reading wins, and the field 'conflict' says what was overruled. Two reports from the same list are never merged.</source>
      <translation>Якщо задано радіус злиття, повідомлення про один контакт із різних списків стають однією точкою, що зберігає всі вихідні ідентифікатори та всі записані докази. У разі розбіжностей береться небезпечніший варіант, а в полі 'conflict' зазначається, що відхилено. Два повідомлення з одного списку ніколи не об'єднуються.</translation>
    </message>
    <message>
      <source>With a swath width, a nadir gap or a navigation error, the tracks are laid where they cover most of what is left, such as the gaps of the last sortie, and each box is credited only with what its tracks cover.</source>
      <translation>Якщо вказано ширину смуги огляду, сліпу зону в надирі або навігаційну похибку, треки прокладаються там, де покривають найбільше з того, що залишилося, як-от пропуски останнього виходу, а кожному району зараховується лише те, що покривають його треки.</translation>
    </message>
    <message>
      <source>With only {count} targets, p_DC is uncertain on every kind of seabed.</source>
      <translation>Цілей лише {count}, тому p_DC невизначена на всіх типах дна.</translation>
    </message>
    <message>
      <source>With the full features, on an even grid of land, after training on hybrid samples.</source>
      <translation>З повним набором ознак, на рівномірній сітці земель, після навчання на гібридних зразках.</translation>
    </message>
    <message>
      <source>With the model and its covariates, each area gets the leading reasons at its best cell. Save as GeoPackage, KML or, for a GPS, GPX.</source>
      <translation>З моделлю та її коваріатами кожна ділянка отримує головні причини для своєї комірки з найвищим балом. Збережіть як GeoPackage, KML або, для GPS, як GPX.</translation>
    </message>
    <message>
      <source>With the risk, the lengths beside unknown and unsurveyed water, and the identified mines within reach.</source>
      <translation>З ризиком, довжинами поруч із невідомою та необстеженою акваторією й ідентифікованими мінами, у зоні ураження яких лежить маршрут.</translation>
    </message>
    <message>
      <source>With {found:,} of {targets:,} targets found, the detection rate is about {mean}. Its {confidence} interval is {low} to {high}.</source>
      <translation>Знайдено цілей: {found:,} з {targets:,}; рівень виявлення — близько {mean}. Його {confidence} інтервал — від {low} до {high}.</translation>
    </message>
    <message>
      <source>Without a choice, all fields are features but the label, the group, coordinates and ids.</source>
      <translation>Якщо нічого не вибрано, ознаками є всі поля, крім мітки, групи, координат та ідентифікаторів.</translation>
    </message>
    <message>
      <source>Without a choice, all that this QGIS can run.</source>
      <translation>Якщо нічого не вибрано — усі, які може запустити ця QGIS.</translation>
    </message>
    <message>
      <source>Without it, each feature is an area, known by its id.</source>
      <translation>Без нього кожен об'єкт є окремою областю, позначеною своїм ідентифікатором.</translation>
    </message>
    <message>
      <source>Working out the totals…</source>
      <translation>Обчислення підсумків…</translation>
    </message>
    <message>
      <source>Working them out…</source>
      <translation>Обчислення…</translation>
    </message>
    <message>
      <source>Wrong values of eW to try</source>
      <translation>Пробні неправильні значення eW</translation>
    </message>
    <message>
      <source>X and Y of '{layer}' look swapped: it lies far outside the area of its CRS, {crs}, and would lie inside it the other way round. Mend it with 'Swap X and Y coordinates', or assign it the right CRS.</source>
      <translation>X та Y у '{layer}' схожі на переставлені: шар лежить далеко поза областю своєї системи координат, {crs}, а навпаки лежав би в ній. Виправте це інструментом 'Поміняти місцями координати X та Y' або призначте правильну систему координат.</translation>
    </message>
    <message>
      <source>X could be the easting or the northing, as it is in {crs}, so the axes may be swapped. Head the columns easting and northing.</source>
      <translation>X може бути східною координатою або, як у {crs}, північною, тож осі можуть бути переставлені. Назвіть стовпці easting і northing.</translation>
    </message>
    <message>
      <source>XGBoost</source>
      <translation>XGBoost</translation>
    </message>
    <message>
      <source>XGBoost is not installed, so the tree models are left out.</source>
      <translation>XGBoost не встановлено, тому моделі на основі дерев пропущено.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Так</translation>
    </message>
    <message>
      <source>Yes where the target was detected and classified, else no. By default it is the field 'detected'.</source>
      <translation>Yes, якщо ціль виявлено й класифіковано, інакше no. Типово це поле 'detected'.</translation>
    </message>
    <message>
      <source>Zoom to</source>
      <translation>Наблизити</translation>
    </message>
    <message>
      <source>a slope of {value}%</source>
      <translation>ухил {value}%</translation>
    </message>
    <message>
      <source>a sonar mosaic</source>
      <translation>гідролокаційну мозаїку</translation>
    </message>
    <message>
      <source>a survey that found nothing here</source>
      <translation>обстеження, яке тут нічого не знайшло,</translation>
    </message>
    <message>
      <source>a survey's chance of a false alarm (p_FA)</source>
      <translation>імовірність хибної тривоги під час обстеження (p_FA)</translation>
    </message>
    <message>
      <source>a survey's chance of detection (p_DC)</source>
      <translation>імовірність виявлення під час обстеження (p_DC)</translation>
    </message>
    <message>
      <source>a title says '{title}', so the positions need a CRS on that datum, not {crs}.</source>
      <translation>у заголовку зазначено «{title}», тож для позицій потрібна система координат із цим датумом, а не {crs}.</translation>
    </message>
    <message>
      <source>all</source>
      <translation>усіх</translation>
    </message>
    <message>
      <source>among the contacts</source>
      <translation>серед контактів</translation>
    </message>
    <message>
      <source>an elevation of {value} m</source>
      <translation>висота {value} м</translation>
    </message>
    <message>
      <source>any</source>
      <translation>будь-якого</translation>
    </message>
    <message>
      <source>as published</source>
      <translation>як у публікації</translation>
    </message>
    <message>
      <source>chance that none remains</source>
      <translation>імовірність, що не лишилося жодної</translation>
    </message>
    <message>
      <source>charge fired</source>
      <translation>заряд підірвано</translation>
    </message>
    <message>
      <source>classes,thresholds,legend,area,risk</source>
      <translation>класи,пороги,легенда,площа,ризик</translation>
    </message>
    <message>
      <source>compare,experiment,ROC,F1,sampling,study area,Desk-AId</source>
      <translation>порівняння,експеримент,ROC,F1,відбір зразків,область дослідження,Desk-AId</translation>
    </message>
    <message>
      <source>constant</source>
      <translation>стала</translation>
    </message>
    <message>
      <source>contacts,MILCO,import,merge,sortie,CSV</source>
      <translation>контакти,MILCO,імпорт,злиття,вихід,CSV</translation>
    </message>
    <message>
      <source>correlation,VIF,collinearity,box plot,features</source>
      <translation>кореляція,VIF,колінеарність,коробкова діаграма,ознаки</translation>
    </message>
    <message>
      <source>distance,nearest,hub,join,road,neighbour</source>
      <translation>відстань,найближчий,опорний об'єкт,приєднання,дорога,сусід</translation>
    </message>
    <message>
      <source>elevation</source>
      <translation>висоту</translation>
    </message>
    <message>
      <source>explosion</source>
      <translation>вибух</translation>
    </message>
    <message>
      <source>fNS and fNA are shares of the same mines, but add up to {total:g}.</source>
      <translation>fNS і fNA — частки тих самих мін, але їхня сума дорівнює {total:g}.</translation>
    </message>
    <message>
      <source>features,covariates,distance,sample raster,slope,enrich</source>
      <translation>ознаки,коваріати,відстань,значення растра,ухил,збагачення</translation>
    </message>
    <message>
      <source>filter: {filter}</source>
      <translation>фільтр: {filter}</translation>
    </message>
    <message>
      <source>id-like: fixed within each group</source>
      <translation>схожа на ідентифікатор: незмінна в кожній групі</translation>
    </message>
    <message>
      <source>id-like: it names the row</source>
      <translation>схожа на ідентифікатор: називає рядок</translation>
    </message>
    <message>
      <source>identified mines not yet neutralised</source>
      <translation>ідентифіковані, але ще не знешкоджені міни</translation>
    </message>
    <message>
      <source>in unsurveyed water</source>
      <translation>на необстеженій акваторії</translation>
    </message>
    <message>
      <source>is far from the other rows, and would lie among them in the other hemisphere. Check its sign.</source>
      <translation>лежить далеко від інших рядків, але була б серед них в іншій півкулі. Перевірте знак.</translation>
    </message>
    <message>
      <source>is far from the other rows, and would lie among them with longitude and latitude swapped.</source>
      <translation>лежить далеко від інших рядків, але була б серед них, якщо поміняти місцями довготу й широту.</translation>
    </message>
    <message>
      <source>is not in degrees. Choose the CRS that it is in.</source>
      <translation>задана не в градусах. Виберіть її систему координат.</translation>
    </message>
    <message>
      <source>km² in</source>
      <translation>км² у районі</translation>
    </message>
    <message>
      <source>landmine,hazard,SHA,CHA,survey,priority,risk,machine learning,Desk-AId</source>
      <translation>наземна міна,небезпечна територія,SHA,CHA,обстеження,пріоритет,ризик,машинне навчання,Desk-AId</translation>
    </message>
    <message>
      <source>lies far outside the area of {crs}, and x and y look swapped. Head the columns easting and northing, each by what it holds.</source>
      <translation>лежить далеко поза областю {crs}, а x та y схожі на переставлені. Назвіть стовпці easting і northing відповідно до їхнього вмісту.</translation>
    </message>
    <message>
      <source>lies far outside the area of {crs}. Check the row and the CRS.</source>
      <translation>лежить далеко поза областю {crs}. Перевірте рядок і систему координат.</translation>
    </message>
    <message>
      <source>looks like degrees, but {crs} is not in degrees. Choose a CRS that is, such as EPSG:4326, or head the columns longitude and latitude.</source>
      <translation>схожа на градуси, але {crs} не в градусах. Виберіть систему координат у градусах, наприклад EPSG:4326, або назвіть стовпці longitude і latitude.</translation>
    </message>
    <message>
      <source>looks: up to {count:,}</source>
      <translation>оглядів: до {count:,}</translation>
    </message>
    <message>
      <source>low p_DC raised</source>
      <translation>низьку p_DC підвищено</translation>
    </message>
    <message>
      <source>mine,MCM,sonar,MILCO,risk,clearance,Bayesian</source>
      <translation>міна,MCM,гідролокатор,MILCO,ризик,повнота пошуку,баєсів</translation>
    </message>
    <message>
      <source>mines expected to remain</source>
      <translation>очікувана кількість залишкових мін</translation>
    </message>
    <message>
      <source>missed in surveyed water</source>
      <translation>пропущено на обстеженій акваторії</translation>
    </message>
    <message>
      <source>mostly missing</source>
      <translation>значення переважно відсутні</translation>
    </message>
    <message>
      <source>nearly determined by the others</source>
      <translation>майже визначається іншими</translation>
    </message>
    <message>
      <source>nearness alone</source>
      <translation>лише близькість</translation>
    </message>
    <message>
      <source>nearness alone at finding hidden hazards among the records</source>
      <translation>сама лише близькість у пошуку прихованих небезпечних територій у межах обліку</translation>
    </message>
    <message>
      <source>nearness to recorded hazards alone</source>
      <translation>сама лише близькість до облікованих небезпечних територій</translation>
    </message>
    <message>
      <source>no explosion</source>
      <translation>без вибуху</translation>
    </message>
    <message>
      <source>not seen intact</source>
      <translation>цілою не бачили</translation>
    </message>
    <message>
      <source>of the area not surveyed</source>
      <translation>області не обстежено</translation>
    </message>
    <message>
      <source>only the selected or filtered features</source>
      <translation>лише вибрані або відфільтровані об'єкти</translation>
    </message>
    <message>
      <source>only {methods}</source>
      <translation>лише {methods}</translation>
    </message>
    <message>
      <source>or false alarms per km²</source>
      <translation>або хибних тривог на км²</translation>
    </message>
    <message>
      <source>outside the area</source>
      <translation>поза областю</translation>
    </message>
    <message>
      <source>over 1 in 10</source>
      <translation>понад 1 з 10</translation>
    </message>
    <message>
      <source>over {value:g}</source>
      <translation>понад {value:g}</translation>
    </message>
    <message>
      <source>p_DC</source>
      <translation>p_DC</translation>
    </message>
    <message>
      <source>p_DC from a sonar mosaic</source>
      <translation>p_DC з гідролокаційної мозаїки</translation>
    </message>
    <message>
      <source>p_DC from survey tracks</source>
      <translation>p_DC з треків обстеження</translation>
    </message>
    <message>
      <source>p_DC of each survey</source>
      <translation>p_DC кожного обстеження</translation>
    </message>
    <message>
      <source>p_DC predicted</source>
      <translation>Прогнозована p_DC</translation>
    </message>
    <message>
      <source>p_DC used (0: not surveyed)</source>
      <translation>Використана p_DC (0: не обстежено)</translation>
    </message>
    <message>
      <source>p_FA</source>
      <translation>p_FA</translation>
    </message>
    <message>
      <source>p_FA as high as p_DC</source>
      <translation>p_FA не нижча за p_DC</translation>
    </message>
    <message>
      <source>p_FA is missing over {share} of the surveyed water. The survey's mean stands in for it.</source>
      <translation>p_FA відсутня на {share} обстеженої акваторії. Замість неї взято середнє значення для обстеження.</translation>
    </message>
    <message>
      <source>p_FA of each survey</source>
      <translation>p_FA кожного обстеження</translation>
    </message>
    <message>
      <source>planned search effort</source>
      <translation>заплановані пошукові зусилля</translation>
    </message>
    <message>
      <source>population</source>
      <translation>населення</translation>
    </message>
    <message>
      <source>predict,score,map,model,raster</source>
      <translation>прогноз,бал,карта,модель,растр</translation>
    </message>
    <message>
      <source>priority,tasking,budget,survey,GPX,KML</source>
      <translation>пріоритет,постановка завдань,бюджет,обстеження,GPX,KML</translation>
    </message>
    <message>
      <source>r with the label</source>
      <translation>r з міткою</translation>
    </message>
    <message>
      <source>risk classes of land</source>
      <translation>класи ризику земель</translation>
    </message>
    <message>
      <source>route,transit,channel,Q-route,risk,ship</source>
      <translation>маршрут,перехід,фарватер,Q-route,ризик,судно</translation>
    </message>
    <message>
      <source>route,transit,least cost,Q-route,waypoints,ship</source>
      <translation>маршрут,перехід,найменші витрати,Q-route,точки маршруту,судно</translation>
    </message>
    <message>
      <source>samples,negatives,hard negatives,training,hazard</source>
      <translation>зразки,негативні зразки,складні негативні зразки,навчання,небезпечна територія</translation>
    </message>
    <message>
      <source>score,predict,explain,reasons,points</source>
      <translation>бал,прогноз,пояснення,причини,точки</translation>
    </message>
    <message>
      <source>scores of land as they are drawn</source>
      <translation>оцінки земель у вигляді для відображення</translation>
    </message>
    <message>
      <source>scores of land, which are not probabilities</source>
      <translation>оцінки земель, які не є ймовірностями</translation>
    </message>
    <message>
      <source>search,Bayes,posterior,update,lost object</source>
      <translation>пошук,Баєс,апостеріорний,оновлення,втрачений об'єкт</translation>
    </message>
    <message>
      <source>search,prior,scenario,lost object,Bayesian,probability map</source>
      <translation>пошук,апріорний,сценарій,втрачений об'єкт,баєсів,карта ймовірності</translation>
    </message>
    <message>
      <source>search,sortie,plan,effort,lawn-mower,tracks,GPX,Blackwell</source>
      <translation>пошук,вихід,план,зусилля,паралельні галси,треки,GPX,Blackwell</translation>
    </message>
    <message>
      <source>second charge</source>
      <translation>другий заряд</translation>
    </message>
    <message>
      <source>seen intact</source>
      <translation>бачили цілою</translation>
    </message>
    <message>
      <source>several columns could hold the position: {columns}. Keep one.</source>
      <translation>кілька стовпців можуть містити позицію: {columns}. Залиште один.</translation>
    </message>
    <message>
      <source>several datums are named: {datums}. Give each datum's rows as a table of its own.</source>
      <translation>указано кілька датумів: {datums}. Подайте рядки кожного датуму окремою таблицею.</translation>
    </message>
    <message>
      <source>simulation,Table 4,MSE,coverage,CRPS,Wilcoxon,sensitivity</source>
      <translation>моделювання,таблиця 4,MSE,покриття,CRPS,Вілкоксон,чутливість</translation>
    </message>
    <message>
      <source>simulation,training,exercise,demo,minefield</source>
      <translation>моделювання,навчання,тренування,демо,мінне поле</translation>
    </message>
    <message>
      <source>some rows are in degrees and some are not. Give them as two tables.</source>
      <translation>одні рядки задано в градусах, а інші ні. Подайте їх як дві таблиці.</translation>
    </message>
    <message>
      <source>sonar,merge,passes,dependence,buried</source>
      <translation>гідролокатор,злиття,проходи,залежність,заглиблені</translation>
    </message>
    <message>
      <source>sonar,mosaic,through the sensor,texture,seabed,calibration</source>
      <translation>гідролокатор,мозаїка,за даними сенсора,текстура,дно,калібрування</translation>
    </message>
    <message>
      <source>sonar,tracks,swath,coverage,lateral range,nadir</source>
      <translation>гідролокатор,треки,смуга огляду,покриття,бічна дальність,надир</translation>
    </message>
    <message>
      <source>the chance that a lost object lies in each cell</source>
      <translation>імовірність того, що втрачений об'єкт лежить у кожній комірці</translation>
    </message>
    <message>
      <source>the chance that mines remain</source>
      <translation>імовірність того, що міни залишилися</translation>
    </message>
    <message>
      <source>the column '{column}' gives other zones than that of {crs}, or leaves some out. Give each zone's rows as a table of its own, with its CRS. If these are not zones of the grid, rename the column.</source>
      <translation>стовпець '{column}' указує інші зони, ніж у {crs}, або пропускає деякі. Подайте рядки кожної зони окремою таблицею з її системою координат. Якщо це не зони сітки, перейменуйте стовпець.</translation>
    </message>
    <message>
      <source>the column '{column}' has minutes after the decimal point. Write them as in 42° 43.86', or convert them to decimal degrees, and change the heading.</source>
      <translation>стовпець «{column}» містить мінути після десяткової крапки. Запишіть їх як 42° 43.86' або переведіть у десяткові градуси та змініть заголовок.</translation>
    </message>
    <message>
      <source>the column '{column}' is not in the unit of {crs}. Convert it, or choose the CRS that it is in.</source>
      <translation>стовпець '{column}' задано не в одиницях {crs}. Перерахуйте його або виберіть його систему координат.</translation>
    </message>
    <message>
      <source>the column '{column}' needs a known EPSG code in every row.</source>
      <translation>стовпець '{column}' має містити відомий код EPSG у кожному рядку.</translation>
    </message>
    <message>
      <source>the column '{column}' says '{datum}', so the positions need a CRS on that datum, not {crs}.</source>
      <translation>у стовпці '{column}' указано '{datum}', тож позиціям потрібна система координат із цим датумом, а не {crs}.</translation>
    </message>
    <message>
      <source>the column '{column}' says that the rows are corners of outlines. Add the table as a layer, and join them with 'Points to path' and 'Lines to polygons'. If they are separate places, delete the column.</source>
      <translation>стовпець «{column}» вказує, що рядки є вершинами контурів. Додайте таблицю як шар і з'єднайте їх алгоритмами «Точки в шлях» (Points to path) та «Лінії в полігони» (Lines to polygons). Якщо це окремі місця, видаліть стовпець.</translation>
    </message>
    <message>
      <source>the column '{column}' seems to hold outlines. If they are those of the rows, give them as WKT in a column headed 'wkt'. If not, delete the column.</source>
      <translation>стовпець '{column}', схоже, містить контури. Якщо це контури самих рядків, подайте їх як WKT у стовпці з назвою 'wkt'. Якщо ні, видаліть стовпець.</translation>
    </message>
    <message>
      <source>the cost of searching</source>
      <translation>вартість пошуку</translation>
    </message>
    <message>
      <source>the density of {layer} around</source>
      <translation>щільність «{layer}» довкола</translation>
    </message>
    <message>
      <source>the desk dock's codes for scores</source>
      <translation>коди оцінок панелі кабінетного аналізу</translation>
    </message>
    <message>
      <source>the geometries must all be in one known CRS.</source>
      <translation>усі геометрії мають бути в одній відомій системі координат.</translation>
    </message>
    <message>
      <source>the hemisphere of '{value}' is unclear under a heading that says {side}. Take the hemisphere out of the heading, and give south and west a minus sign.</source>
      <translation>півкуля значення '{value}' незрозуміла під заголовком, де вказано {side}. Приберіть півкулю із заголовка, а південь і захід позначте мінусом.</translation>
    </message>
    <message>
      <source>the missing value of {feature}</source>
      <translation>відсутнє значення «{feature}»</translation>
    </message>
    <message>
      <source>the pattern of records around (the nearest hazard is about {distance} away)</source>
      <translation>розташування записів довкола (до найближчої небезпечної території близько {distance})</translation>
    </message>
    <message>
      <source>the planned order of search</source>
      <translation>запланований порядок пошуку</translation>
    </message>
    <message>
      <source>the published recipe</source>
      <translation>опублікована методика</translation>
    </message>
    <message>
      <source>the relief around</source>
      <translation>рельєф довкола</translation>
    </message>
    <message>
      <source>the share of each cell that a survey covered</source>
      <translation>частку кожної комірки, покриту обстеженням</translation>
    </message>
    <message>
      <source>train,machine learning,random forest,XGBoost,neural network,graph,validation</source>
      <translation>навчання,машинне навчання,випадковий ліс,XGBoost,нейронна мережа,граф,валідація</translation>
    </message>
    <message>
      <source>trial,fusion,Fisher,dependence,ROC,confusion matrix,DeFuse</source>
      <translation>випробування,об'єднання,Фішер,залежність,ROC,матриця помилок,DeFuse</translation>
    </message>
    <message>
      <source>trial,sample size,targets,confidence,power</source>
      <translation>випробування,обсяг вибірки,цілі,довірча ймовірність,потужність</translation>
    </message>
    <message>
      <source>trial,test,detection,Beta,credible interval,accreditation</source>
      <translation>випробування,тест,виявлення,бета,баєсів інтервал,акредитація</translation>
    </message>
    <message>
      <source>up to 1 in {odds:,}</source>
      <translation>до 1 з {odds:,}</translation>
    </message>
    <message>
      <source>up to {value:,}</source>
      <translation>до {value:,}</translation>
    </message>
    <message>
      <source>up to {value:g}</source>
      <translation>до {value:g}</translation>
    </message>
    <message>
      <source>where a land model applies</source>
      <translation>область застосовності моделі суходолу</translation>
    </message>
    <message>
      <source>{count:,} hazards lie outside the area, so no sample is drawn from them. Their feature ids begin: {ids}.</source>
      <translation>Небезпечних територій поза областю: {count:,}; зразки з них не відбираються. Перші ідентифікатори їхніх об'єктів: {ids}.</translation>
    </message>
    <message>
      <source>{count:,} negatives were not drawn, because the area has no room for them. Hazards cover it, or a buffer line lies outside it.</source>
      <translation>Не відібрано негативних зразків: {count:,}, бо в області для них немає місця. Її покривають небезпечні території або лінія буфера лежить поза нею.</translation>
    </message>
    <message>
      <source>{count:,} of the {total:,} records in '{layer}' have no geometry, so their land is treated as unrecorded. Their feature ids begin: {ids}.</source>
      <translation>{count:,} із {total:,} записів у «{layer}» не мають геометрії, тому їхні землі вважаються необлікованими. Перші ідентифікатори їхніх об'єктів: {ids}.</translation>
    </message>
    <message>
      <source>{count:,} of the {total:,} records in '{layer}' lie far from the area, and would lie in it with longitude and latitude swapped. Their rows or feature ids begin: {ids}. Mend them or, if they are right, leave them out.</source>
      <translation>{count:,} із {total:,} записів у «{layer}» лежать далеко від області, але були б у ній, якщо поміняти місцями довготу й широту. Перші їхні рядки чи ідентифікатори об'єктів: {ids}. Виправте їх або, якщо вони правильні, вилучіть.</translation>
    </message>
    <message>
      <source>{count:,} rows with an unknown label are not used.</source>
      <translation>Не використано рядків із невідомою міткою: {count:,}.</translation>
    </message>
    <message>
      <source>{count:,} rows without a position are not used.</source>
      <translation>Не використано рядків без координат: {count:,}.</translation>
    </message>
    <message>
      <source>{end} lies in a no-go area, or within twice the position error of one.</source>
      <translation>{end} лежить у забороненій зоні або в межах подвійної похибки положення від неї.</translation>
    </message>
    <message>
      <source>{end} lies in water that has not been surveyed. Move it, or allow unsurveyed water.</source>
      <translation>{end} лежить на необстеженій акваторії. Перемістіть його або дозвольте необстежену акваторію.</translation>
    </message>
    <message>
      <source>{end} lies off the map, or where it has no value. Check its position and CRS.</source>
      <translation>{end} лежить поза картою або там, де вона не має значення. Перевірте його координати та СК.</translation>
    </message>
    <message>
      <source>{end} lies within reach of the mine '{mine}'.</source>
      <translation>{end} лежить у зоні ураження міни «{mine}».</translation>
    </message>
    <message>
      <source>{fact} lowers the score</source>
      <translation>{fact} знижує бал</translation>
    </message>
    <message>
      <source>{fact} raises the score</source>
      <translation>{fact} підвищує бал</translation>
    </message>
    <message>
      <source>{fault} It is in the column '{column}'.</source>
      <translation>{fault} Це у стовпці '{column}'.</translation>
    </message>
    <message>
      <source>{fault} The earlier files could not be put back either. They are kept in {folders}.</source>
      <translation>{fault} Повернути попередні файли на місце також не вдалося. Їх збережено в {folders}.</translation>
    </message>
    <message>
      <source>{fault} {advice}</source>
      <translation>{fault} {advice}</translation>
    </message>
    <message>
      <source>{fault} {advice} {other}</source>
      <translation>{fault} {advice} {other}</translation>
    </message>
    <message>
      <source>{field} '{value}' at the nearest of {layer}</source>
      <translation>{field} «{value}» у найближчого об'єкта з «{layer}»</translation>
    </message>
    <message>
      <source>{field} of the nearest of {layer}</source>
      <translation>{field} найближчого об'єкта з «{layer}»</translation>
    </message>
    <message>
      <source>{flaw}: {names}.</source>
      <translation>{flaw}: {names}.</translation>
    </message>
    <message>
      <source>{found:,} detections are more than the {targets:,} targets.</source>
      <translation>Кількість виявлень ({found:,}) перевищує кількість цілей ({targets:,}).</translation>
    </message>
    <message>
      <source>{layer} in the surroundings</source>
      <translation>«{layer}» в околицях</translation>
    </message>
    <message>
      <source>{layer} of {value}</source>
      <translation>значення «{layer}» {value}</translation>
    </message>
    <message>
      <source>{length:,.0f} m of track lie in tight turns or short runs, and cover nothing.</source>
      <translation>{length:,.0f} м треків припадає на круті повороти або короткі відрізки й нічого не покриває.</translation>
    </message>
    <message>
      <source>{length:,.0f} m of track lie off the grid, and what they cover there is left out.</source>
      <translation>{length:,.0f} м треків лежать поза сіткою, і покрите ними там не враховано.</translation>
    </message>
    <message>
      <source>{length:,g} km</source>
      <translation>{length:,g} км</translation>
    </message>
    <message>
      <source>{length:,g} m</source>
      <translation>{length:,g} м</translation>
    </message>
    <message>
      <source>{length:.0f} m</source>
      <translation>{length:.0f} м</translation>
    </message>
    <message>
      <source>{length:.1f} m</source>
      <translation>{length:.1f} м</translation>
    </message>
    <message>
      <source>{low:,} to {high:,}</source>
      <translation>від {low:,} до {high:,}</translation>
    </message>
    <message>
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <source>{name} (for a layout)</source>
      <translation>{name} (для макета)</translation>
    </message>
    <message>
      <source>{name} (out of date)</source>
      <translation>{name} (застаріло)</translation>
    </message>
    <message>
      <source>{name} ({low:g} to {high:g}): {land}, {hazard}</source>
      <translation>{name} (від {low:g} до {high:g}): {land}, {hazard}</translation>
    </message>
    <message>
      <source>{parameter} has {names} names for {layers} layers.</source>
      <translation>{parameter}: назв — {names}, а шарів — {layers}.</translation>
    </message>
    <message>
      <source>{place} ({name})</source>
      <translation>{place} ({name})</translation>
    </message>
    <message>
      <source>{place}: '{column}' holds '{value}', but '{field}' does not say so.</source>
      <translation>{place}: '{column}' містить '{value}', але в '{field}' цього не вказано.</translation>
    </message>
    <message>
      <source>{place}: QGIS shows it in the wrong place, since a delimited text layer heeds no zones, hemispheres or columns of minutes. Give the file itself as the input, or add it without geometry.</source>
      <translation>{place}: QGIS показує його не на своєму місці, бо шар тексту з роздільниками не враховує зон, півкуль і стовпців хвилин. Подайте на вхід сам файл або додайте його без геометрії.</translation>
    </message>
    <message>
      <source>{place}: it has no geometry or position. A contact is never skipped: give it one.</source>
      <translation>{place}: немає геометрії чи позиції. Контакт ніколи не пропускається: укажіть її.</translation>
    </message>
    <message>
      <source>{place}: its position is outside the range of {crs}. Check the CRS and the axis order.</source>
      <translation>{place}: позиція лежить поза межами {crs}. Перевірте систему координат і порядок осей.</translation>
    </message>
    <message>
      <source>{place}: the easting {x:.10g} starts with the number of another zone than that of {crs}. Give each zone's rows as a table of its own, with its CRS.</source>
      <translation>{place}: східна координата {x:.10g} починається з номера іншої зони, ніж у {crs}. Подайте рядки кожної зони окремою таблицею з її системою координат.</translation>
    </message>
    <message>
      <source>{place}: the geometry is not a point.</source>
      <translation>{place}: геометрія не є точкою.</translation>
    </message>
    <message>
      <source>{place}: the hemisphere is blank.</source>
      <translation>{place}: півкулю не вказано.</translation>
    </message>
    <message>
      <source>{place}: the position cannot be put in {crs}.</source>
      <translation>{place}: координати не вдається перетворити в {crs}.</translation>
    </message>
    <message>
      <source>{place}: the position {x:.10g}, {y:.10g} {fault}</source>
      <translation>{place}: позиція {x:.10g}, {y:.10g} {fault}</translation>
    </message>
    <message>
      <source>{place}: the row has more cells than the header. A value that holds the separator, such as a decimal comma, needs quotes.</source>
      <translation>{place}: у рядку більше комірок, ніж у заголовку. Значення, що містить роздільник, наприклад десяткову кому, треба взяти в лапки.</translation>
    </message>
    <message>
      <source>{place}: the shape in '{shapes}' lies away from the position in '{points}'. Mend the row, or delete the columns that do not give the place of the record itself.</source>
      <translation>{place}: фігура в '{shapes}' лежить осторонь від позиції в '{points}'. Виправте рядок або видаліть стовпці, які не вказують місце самого запису.</translation>
    </message>
    <message>
      <source>{place}: there is no '{field}' column, but '{column}' holds '{value}'.</source>
      <translation>{place}: стовпця '{field}' немає, але '{column}' містить '{value}'.</translation>
    </message>
    <message>
      <source>{place}: this does not look like a cell of the trial.</source>
      <translation>{place}: це не схоже на комірку випробування.</translation>
    </message>
    <message>
      <source>{place}: {fault}</source>
      <translation>{place}: {fault}</translation>
    </message>
    <message>
      <source>{place}: {fault} {advice}</source>
      <translation>{place}: {fault} {advice}</translation>
    </message>
    <message>
      <source>{runs:,} fields, on average with {0:.2f} mines, {1:.2f} MILCOs, {2:.2f} identified mines, {3:.2f} unidentified contacts and {4:.2f} explosions.</source>
      <translation>Полів: {runs:,}. У середньому на поле: мін — {0:.2f}, MILCO — {1:.2f}, ідентифікованих мін — {2:.2f}, неідентифікованих контактів — {3:.2f}, вибухів — {4:.2f}.</translation>
    </message>
    <message>
      <source>{share} of the map is still not surveyed, and no track can cover it. Check the detection and cost rasters there, and that the water is not too narrow for the swath.</source>
      <translation>{share} карти досі не обстежено, і жоден трек не може це покрити. Перевірте там растри виявлення й витрат, а також чи не завузька акваторія для смуги огляду.</translation>
    </message>
    <message>
      <source>{share} of the mosaic is unlike the seabed of any target, or lacks a further raster. It has no p_DC, and counts as not surveyed.</source>
      <translation>{share} мозаїки не схоже на дно біля жодної цілі або не має даних додаткового растра. Ця частина не має p_DC і вважається необстеженою.</translation>
    </message>
    <message>
      <source>{strategy}: {fault}</source>
      <translation>{strategy}: {fault}</translation>
    </message>
    <message>
      <source>{value} from {layer}</source>
      <translation>відстань {value} від «{layer}»</translation>
    </message>
    <message>
      <source>{value} inside {layer}</source>
      <translation>положення на {value} углиб «{layer}»</translation>
    </message>
  </context>
</TS>
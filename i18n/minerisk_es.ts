<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
  <context>
    <name>MineRisk</name>
    <message>
      <source>'{column}' holds yes and no, but may not be a method. Name the methods in METHOD_FIELDS, from: {columns}.</source>
      <translation>'{column}' contiene sí y no, pero puede no ser un método. Indique los métodos en METHOD_FIELDS, entre: {columns}.</translation>
    </message>
    <message>
      <source>'{field}' is '{value}'. Use mine, nombo, unidentified or a blank.</source>
      <translation>'{field}' es '{value}'. Use mine, nombo o unidentified, o déjelo en blanco.</translation>
    </message>
    <message>
      <source>'{field}' is '{value}'. Use yes or no.</source>
      <translation>'{field}' es '{value}'. Use yes o no.</translation>
    </message>
    <message>
      <source>'{field}' is '{value}'. Use yes, no or a blank.</source>
      <translation>'{field}' es '{value}'. Use yes o no, o déjelo en blanco.</translation>
    </message>
    <message>
      <source>'{field}' is blank. Use yes or no.</source>
      <translation>'{field}' está en blanco. Use yes o no.</translation>
    </message>
    <message>
      <source>'{file}' belongs to this project's layers. Choose another name or folder.</source>
      <translation>'{file}' pertenece a las capas de este proyecto. Elija otro nombre u otra carpeta.</translation>
    </message>
    <message>
      <source>'{file}' cannot be opened any more.</source>
      <translation>'{file}' ya no se puede abrir.</translation>
    </message>
    <message>
      <source>'{file}' cannot be replaced: {reason}. Remove its layer from the project and close it in other programs, or choose another name.</source>
      <translation>No se puede reemplazar '{file}': {reason}. Quite su capa del proyecto y ciérrelo en otros programas, o elija otro nombre.</translation>
    </message>
    <message>
      <source>'{file}' cannot be written: {reason}</source>
      <translation>No se puede escribir '{file}': {reason}</translation>
    </message>
    <message>
      <source>'{file}' ends in the middle of line {line}, so it may have been cut short. Get a whole copy or, if it is whole, end it with a line break.</source>
      <translation>'{file}' termina a mitad de la línea {line}, así que puede estar cortado. Consiga una copia completa o, si lo está, termínelo con un salto de línea.</translation>
    </message>
    <message>
      <source>'{file}' exists. To replace it, type its name with the ending.</source>
      <translation>'{file}' ya existe. Para reemplazarlo, escriba su nombre con la extensión.</translation>
    </message>
    <message>
      <source>'{file}' holds several layers or sheets: {layers}. Add the ones you mean to the project, or name one as in '{file}|layername={first}'.</source>
      <translation>'{file}' contiene varias capas u hojas: {layers}. Añada al proyecto las que desee o indique una, como en '{file}|layername={first}'.</translation>
    </message>
    <message>
      <source>'{file}' is a folder, not a file.</source>
      <translation>'{file}' es una carpeta, no un archivo.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short, so some features of '{layer}' cannot be read. Get a whole copy of the file. GDAL says: {reason}</source>
      <translation>'{file}' está dañado o cortado, así que algunos objetos de '{layer}' no se pueden leer. Consiga una copia completa del archivo. GDAL dice: {reason}</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: it declares {declared} features, but only {read} can be read. Get a whole copy of the file.</source>
      <translation>'{file}' está dañado o cortado: declara {declared} objetos, pero solo se pueden leer {read}. Consiga una copia completa del archivo.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: it ends in the middle of a feature. Get a whole copy of the file.</source>
      <translation>'{file}' está dañado o cortado: termina en medio de un objeto. Consiga una copia completa del archivo.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: it ends in zeros. Get a whole copy of the file.</source>
      <translation>'{file}' está dañado o cortado: termina en ceros. Consiga una copia completa del archivo.</translation>
    </message>
    <message>
      <source>'{file}' is damaged or cut short: its .dbf file has zeros in place of rows. Get a whole copy of the file.</source>
      <translation>'{file}' está dañado o cortado: su archivo .dbf tiene ceros en lugar de filas. Consiga una copia completa del archivo.</translation>
    </message>
    <message>
      <source>'{file}' is damaged, or is not a MineRisk model file of this kind.</source>
      <translation>'{file}' está dañado o no es un archivo de modelo de MineRisk de este tipo.</translation>
    </message>
    <message>
      <source>'{file}' is damaged. Run the assessment again.</source>
      <translation>'{file}' está dañado. Vuelva a ejecutar la evaluación.</translation>
    </message>
    <message>
      <source>'{file}' is in model format {version}, which is newer than this MineRisk reads. Update MineRisk.</source>
      <translation>'{file}' tiene el formato de modelo {version}, más reciente que los que lee este MineRisk. Actualice MineRisk.</translation>
    </message>
    <message>
      <source>'{file}' is incomplete: its fields are in a .mid file, which is missing or empty. Get a whole copy of both files.</source>
      <translation>'{file}' está incompleto: sus campos están en un archivo .mid, que falta o está vacío. Consiga una copia completa de ambos archivos.</translation>
    </message>
    <message>
      <source>'{file}' is incomplete: the layer '{layer}' has {shapes} shapes, but {rows} rows in its .dbf file. Get a whole copy of all the shapefile's parts.</source>
      <translation>'{file}' está incompleto: la capa '{layer}' tiene {shapes} formas, pero {rows} filas en su archivo .dbf. Consiga una copia completa de todas las partes del shapefile.</translation>
    </message>
    <message>
      <source>'{file}' is larger than the limit of {limit} MB.</source>
      <translation>'{file}' supera el límite de {limit} MB.</translation>
    </message>
    <message>
      <source>'{file}' is not a GeoPackage or SQLite database. Give its name alone, to replace the whole file.</source>
      <translation>'{file}' no es un GeoPackage ni una base de datos SQLite. Indique solo su nombre para reemplazar el archivo entero.</translation>
    </message>
    <message>
      <source>'{file}' is not {encoding} text. Save it as 'CSV UTF-8', or give its encoding (such as windows-1252 or UTF-16) in the advanced parameters.</source>
      <translation>'{file}' no es texto {encoding}. Guárdelo como 'CSV UTF-8' o indique su codificación (como windows-1252 o UTF-16) en los parámetros avanzados.</translation>
    </message>
    <message>
      <source>'{file}' keeps its fields as ExtendedData, which this QGIS cannot read, as its GDAL lacks LIBKML. Have the layer saved as a GeoPackage or CSV file.</source>
      <translation>'{file}' guarda sus campos como ExtendedData, que este QGIS no puede leer porque su GDAL carece de LIBKML. Pida la capa como GeoPackage o archivo CSV.</translation>
    </message>
    <message>
      <source>'{file}' lists {entries} features, but only {read} can be read. Each needs "type": "Feature", spelt just so.</source>
      <translation>'{file}' enumera {entries} objetos, pero solo se pueden leer {read}. Cada uno necesita "type": "Feature", escrito exactamente así.</translation>
    </message>
    <message>
      <source>'{file}' must end in one of {endings}.</source>
      <translation>'{file}' debe tener una de estas extensiones: {endings}.</translation>
    </message>
    <message>
      <source>'{file}', line {line}: a quotation mark is out of place.</source>
      <translation>'{file}', línea {line}: hay una comilla fuera de lugar.</translation>
    </message>
    <message>
      <source>'{layer}' cannot be edited. Use a GeoPackage, such as 'New evidence layer' makes.</source>
      <translation>No se puede editar '{layer}'. Use un GeoPackage, como el que crea 'Nueva capa de evidencia'.</translation>
    </message>
    <message>
      <source>'{layer}' covers none of the prior, so nothing changed. Check its extent and CRS.</source>
      <translation>'{layer}' no cubre ninguna parte del mapa a priori, así que nada cambió. Revise su extensión y su SRC.</translation>
    </message>
    <message>
      <source>'{layer}' does not tell which water was surveyed, so all that has a value counts as surveyed.</source>
      <translation>'{layer}' no indica qué agua se exploró, así que todo lo que tiene valor cuenta como explorado.</translation>
    </message>
    <message>
      <source>'{layer}' holds no record, so none is drawn or counted from it.</source>
      <translation>'{layer}' no contiene ningún registro, así que no se dibuja ni se cuenta ninguno de esa capa.</translation>
    </message>
    <message>
      <source>'{layer}' is a remaining-mine map, whose cells do not add up to one object. Give it to 'Plan a search' directly, or add a new survey with 'Combine surveys' and run 'Map remaining mines' again.</source>
      <translation>'{layer}' es un mapa de minas restantes, cuyas celdas no suman un solo objeto. Déselo directamente a 'Planificar una búsqueda', o añada una nueva exploración con 'Combinar exploraciones' y ejecute de nuevo 'Mapear minas restantes'.</translation>
    </message>
    <message>
      <source>'{layer}' is given twice, so its contacts would count twice.</source>
      <translation>'{layer}' se indicó dos veces, así que sus contactos contarían doble.</translation>
    </message>
    <message>
      <source>'{layer}' lies far from the other inputs, and would lie among them with longitude and latitude swapped. Check the axis order of both.</source>
      <translation>'{layer}' está lejos de las demás entradas, y quedaría entre ellas con la longitud y la latitud intercambiadas. Compruebe el orden de los ejes de ambas.</translation>
    </message>
    <message>
      <source>'{name}' is not one of the hub layers.</source>
      <translation>'{name}' no es una de las capas de referencia.</translation>
    </message>
    <message>
      <source>'{parameter}' ({name}) cannot be '{value}'.</source>
      <translation>'{parameter}' ({name}) no puede ser '{value}'.</translation>
    </message>
    <message>
      <source>'{parameter}' ({name}) needs a valid value.</source>
      <translation>'{parameter}' ({name}) necesita un valor válido.</translation>
    </message>
    <message>
      <source>'{parameter}' must be a list of numbers, not '{value}'.</source>
      <translation>'{parameter}' debe ser una lista de números, no '{value}'.</translation>
    </message>
    <message>
      <source>'{parameter}' must be a whole number, not {value:g}.</source>
      <translation>'{parameter}' debe ser un número entero, no {value:g}.</translation>
    </message>
    <message>
      <source>'{parameter}' must be from {low:g} to {high:g}, not {value:g}.</source>
      <translation>'{parameter}' debe estar entre {low:g} y {high:g}; no puede ser {value:g}.</translation>
    </message>
    <message>
      <source>'{parameter}' needs a file name.</source>
      <translation>'{parameter}' necesita un nombre de archivo.</translation>
    </message>
    <message>
      <source>'{parameter}' needs a value.</source>
      <translation>'{parameter}' necesita un valor.</translation>
    </message>
    <message>
      <source>'{source}' cannot be opened as '{parameter}'.</source>
      <translation>No se puede abrir '{source}' como '{parameter}'.</translation>
    </message>
    <message>
      <source>'{step}' is no, but '{sequel}' is yes.</source>
      <translation>'{step}' es no, pero '{sequel}' es yes.</translation>
    </message>
    <message>
      <source>'{table}' does not say which CRS its positions ({columns}) are in. {advice}</source>
      <translation>'{table}' no dice en qué SRC están sus posiciones ({columns}). {advice}</translation>
    </message>
    <message>
      <source>'{table}' has more than the limit of {limit:,} rows.</source>
      <translation>'{table}' supera el límite de {limit:,} filas.</translation>
    </message>
    <message>
      <source>'{table}' has more than the limit of {limit} features.</source>
      <translation>'{table}' supera el límite de {limit} variables.</translation>
    </message>
    <message>
      <source>'{table}' has no column '{column}'.</source>
      <translation>'{table}' no tiene la columna '{column}'.</translation>
    </message>
    <message>
      <source>'{table}' has no geometry, and no header row with coordinate columns: latitude and longitude, easting and northing, x and y, WKT or MGRS. {advice}</source>
      <translation>'{table}' no tiene geometría ni una fila de encabezado con columnas de coordenadas: latitude y longitude, easting y northing, x e y, WKT o MGRS. {advice}</translation>
    </message>
    <message>
      <source>'{table}' has no position in {count} of its {total} rows: {numbers}. Fill in their coordinates, or delete those rows.</source>
      <translation>'{table}' no tiene posición en {count} de sus {total} filas: {numbers}. Complete sus coordenadas o borre esas filas.</translation>
    </message>
    <message>
      <source>'{table}' has no row with a label of 1 or 0.</source>
      <translation>'{table}' no tiene ninguna fila con etiqueta 1 o 0.</translation>
    </message>
    <message>
      <source>'{table}' has several columns '{column}'.</source>
      <translation>'{table}' tiene varias columnas '{column}'.</translation>
    </message>
    <message>
      <source>'{table}' has two columns named '{column}'.</source>
      <translation>'{table}' tiene dos columnas llamadas '{column}'.</translation>
    </message>
    <message>
      <source>'{table}' holds no features to diagnose.</source>
      <translation>'{table}' no contiene variables que diagnosticar.</translation>
    </message>
    <message>
      <source>'{table}' holds no mine, so no detection rate can be measured.</source>
      <translation>'{table}' no contiene ninguna mina, así que no se puede medir la tasa de detección.</translation>
    </message>
    <message>
      <source>'{table}' needs from 2 to {most} columns of methods beside the truth, each with yes or no. These were taken: {columns}.</source>
      <translation>'{table}' necesita de 2 a {most} columnas de métodos además de la del valor real, cada una con yes o no. Se tomaron estas: {columns}.</translation>
    </message>
    <message>
      <source>'{table}' needs one column 'range', in metres, and one 'probability'.</source>
      <translation>'{table}' necesita una columna 'range', en metros, y una 'probability'.</translation>
    </message>
    <message>
      <source>'{table}', feature {number}</source>
      <translation>'{table}', objeto espacial {number}</translation>
    </message>
    <message>
      <source>'{table}', row {number}</source>
      <translation>'{table}', fila {number}</translation>
    </message>
    <message>
      <source>'{value}' could have decimals or thousands. Save the coordinates without thousands separators, or with other than three decimals.</source>
      <translation>'{value}' podría tener decimales o miles. Guarde las coordenadas sin separadores de miles o con un número de decimales distinto de tres.</translation>
    </message>
    <message>
      <source>'{value}' is not a known CRS.</source>
      <translation>'{value}' no es un SRC conocido.</translation>
    </message>
    <message>
      <source>'{value}' is not a latitude such as 42.731 or 42° 43.860' N.</source>
      <translation>'{value}' no es una latitud como 42.731 o 42° 43.860' N.</translation>
    </message>
    <message>
      <source>'{value}' is not a longitude such as -10.2105 or 10° 12.630' W.</source>
      <translation>'{value}' no es una longitud como -10.2105 o 10° 12.630' W.</translation>
    </message>
    <message>
      <source>'{value}' is not a number.</source>
      <translation>'{value}' no es un número.</translation>
    </message>
    <message>
      <source>'{value}' is not a position as KoBo and ODK write it.</source>
      <translation>'{value}' no es una posición como la escriben KoBo y ODK.</translation>
    </message>
    <message>
      <source>'{value}' is not a whole geometry in WKT. A spreadsheet may have cut it short.</source>
      <translation>'{value}' no es una geometría WKT completa. Puede que una hoja de cálculo la haya cortado.</translation>
    </message>
    <message>
      <source>'{value}' is not a whole geometry. A spreadsheet may have cut it short.</source>
      <translation>'{value}' no es una geometría completa. Puede que una hoja de cálculo la haya cortado.</translation>
    </message>
    <message>
      <source>'{value}' is not an MGRS reference such as 37U CP 12345 67890.</source>
      <translation>'{value}' no es una referencia MGRS como 37U CP 12345 67890.</translation>
    </message>
    <message>
      <source>'{x}' is chosen for x and '{y}' for y, which looks swapped: x runs east.</source>
      <translation>se eligió '{x}' para x e '{y}' para y, lo que parece intercambiado: x va hacia el este.</translation>
    </message>
    <message>
      <source>(a layer that is gone)</source>
      <translation>(una capa que ya no está)</translation>
    </message>
    <message>
      <source>1 for hazard, 0 for none, and −1 or nothing for unknown. By default it is the field 'label'.</source>
      <translation>1 si hay peligro, 0 si no lo hay, y −1 o nada si se desconoce. Por defecto es el campo 'label'.</translation>
    </message>
    <message>
      <source>1. Start here</source>
      <translation>1. Empiece aquí</translation>
    </message>
    <message>
      <source>2. Ready-made models</source>
      <translation>2. Modelos predefinidos</translation>
    </message>
    <message>
      <source>3. Single steps at sea</source>
      <translation>3. Pasos individuales en el mar</translation>
    </message>
    <message>
      <source>4. Single steps on land</source>
      <translation>4. Pasos individuales en tierra</translation>
    </message>
    <message>
      <source>5. Clearance statistics</source>
      <translation>5. Estadísticas de eficacia de búsqueda</translation>
    </message>
    <message>
      <source>6. Research tools</source>
      <translation>6. Herramientas de investigación</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Intervalo del 95%</translation>
    </message>
    <message>
      <source>95% interval {low:,} to {high:,}</source>
      <translation>Intervalo del 95%: de {low:,} a {high:,}</translation>
    </message>
    <message>
      <source>A VIF above 5 makes a logistic regression's weights unsteady, and spreads importance over look-alikes. It does little harm to a ranking.</source>
      <translation>Un VIF mayor que 5 vuelve inestables los pesos de una regresión logística y reparte la importancia entre variables parecidas. Afecta poco al orden de prioridad.</translation>
    </message>
    <message>
      <source>A copy of '{model}' is under Models in the Processing Toolbox. Right-click it there to edit it.</source>
      <translation>Hay una copia de '{model}' en Modelos, en la caja de herramientas de Procesos. Haga clic derecho en ella para editarla.</translation>
    </message>
    <message>
      <source>A detour is taken if each added kilometre saves at least this much risk. Raise it for a shorter route.</source>
      <translation>Se toma un desvío si cada kilómetro añadido evita al menos este riesgo. Auméntelo para obtener una ruta más corta.</translation>
    </message>
    <message>
      <source>A field of the study may have at most {cells:,} cells and about {contacts:,} contacts.</source>
      <translation>Un campo minado del estudio puede tener como máximo {cells:,} celdas y unos {contacts:,} contactos.</translation>
    </message>
    <message>
      <source>A file cannot be read or written: {reason}</source>
      <translation>No se puede leer o escribir un archivo: {reason}</translation>
    </message>
    <message>
      <source>A graph network needs the position of every row.</source>
      <translation>Una red de grafos necesita la posición de cada fila.</translation>
    </message>
    <message>
      <source>A lateral range curve needs at least two different ranges, none of them below 0.</source>
      <translation>Una curva de alcance lateral necesita al menos dos distancias distintas, ninguna menor que 0.</translation>
    </message>
    <message>
      <source>A lateral range curve needs probabilities from 0 to 1, not all of them 0.</source>
      <translation>Una curva de alcance lateral necesita probabilidades de 0 a 1, que no sean todas 0.</translation>
    </message>
    <message>
      <source>A layer for '{parameter}' is gone. Untick it in the list to do without.</source>
      <translation>Una capa de '{parameter}' ya no está. Desmárquela en la lista para prescindir de ella.</translation>
    </message>
    <message>
      <source>A layer to record evidence in. It starts with the chosen contacts, if there are any.</source>
      <translation>Una capa para registrar evidencia. Comienza con los contactos elegidos, si los hay.</translation>
    </message>
    <message>
      <source>A line for each route.</source>
      <translation>Una línea por ruta.</translation>
    </message>
    <message>
      <source>A list is a point layer, or a CSV file or spreadsheet with coordinate columns. It may have a title above its header, semicolons, decimal commas, and positions in degrees and minutes. Its other columns are kept.</source>
      <translation>Una lista es una capa de puntos, o un archivo CSV u hoja de cálculo con columnas de coordenadas. Puede tener un título sobre el encabezado, punto y coma, comas decimales y posiciones en grados y minutos. Sus demás columnas se conservan.</translation>
    </message>
    <message>
      <source>A longer transit gives fewer and larger boxes.</source>
      <translation>Un tránsito más largo da menos sectores y más grandes.</translation>
    </message>
    <message>
      <source>A lower score is better. Each point is a group of targets with its 95% interval, predicted by models that saw nothing of their block of seabed. It should lie near the line.</source>
      <translation>Un puntaje menor es mejor. Cada punto es un grupo de objetivos con su intervalo del 95%, predicho por modelos que no vieron nada de su bloque de fondo marino. Debería quedar cerca de la línea.</translation>
    </message>
    <message>
      <source>A mapping from an earlier run, instead of targets.</source>
      <translation>Un modelo de calibración de una ejecución anterior, en lugar de objetivos.</translation>
    </message>
    <message>
      <source>A merge radius of {radius:g} m takes in more than {limit:,} pairs of reports. Use a smaller one.</source>
      <translation>Un radio de fusión de {radius:g} m abarca más de {limit:,} pares de reportes. Use uno menor.</translation>
    </message>
    <message>
      <source>A method whose true rate is {rate} passes it with a chance of {chance}.</source>
      <translation>Un método cuya tasa real es {rate} la supera con una probabilidad de {chance}.</translation>
    </message>
    <message>
      <source>A mine density must be above 0 and at most {limit:,.0f} per km², not {density:g}.</source>
      <translation>La densidad de minas debe ser mayor que 0 y como máximo {limit:,.0f} por km², no {density:g}.</translation>
    </message>
    <message>
      <source>A model needs rows of both labels, but there are {positives} hazards and {negatives} others.</source>
      <translation>Un modelo necesita filas de ambas etiquetas, pero hay {positives} de peligro y {negatives} de las otras.</translation>
    </message>
    <message>
      <source>A p_DC raster is given twice. One survey must not count as two.</source>
      <translation>Un ráster de p_DC se indicó dos veces. Una exploración no debe contar como dos.</translation>
    </message>
    <message>
      <source>A p_FA raster or a density of false alarms needs a p_DC raster to go with it.</source>
      <translation>Un ráster de p_FA o una densidad de falsas alarmas debe ir acompañado de un ráster de p_DC.</translation>
    </message>
    <message>
      <source>A point for each contact, or a table with coordinates. The fields are id_result (mine, nombo or unidentified) and, as yes or no, charge, watching, explosion, verified, intact and again.</source>
      <translation>Un punto por contacto, o una tabla con coordenadas. Los campos son id_result (mine, nombo o unidentified) y, con yes o no, charge, watching, explosion, verified, intact y again.</translation>
    </message>
    <message>
      <source>A point for each contact. A GeoPackage keeps the form and the symbols inside it.</source>
      <translation>Un punto por contacto. Un GeoPackage guarda en su interior el formulario y los símbolos.</translation>
    </message>
    <message>
      <source>A point on the map. Without a CRS of its own, it is in that of the raster.</source>
      <translation>Un punto en el mapa. Si no tiene SRC propio, se usa el del ráster.</translation>
    </message>
    <message>
      <source>A random split, which flatters because neighbours fall on both sides, gives AUC {auc:.2f} and macro F1 {f1:.2f} without nearness. Do not plan on those.</source>
      <translation>Una partición aleatoria, que exagera el desempeño porque quedan vecinos a ambos lados, da un AUC de {auc:.2f} y un F1 macro de {f1:.2f} sin la cercanía. No planifique con esas cifras.</translation>
    </message>
    <message>
      <source>A raster whose extent and pixels the output gets.</source>
      <translation>Un ráster del que la salida toma la extensión y los píxeles.</translation>
    </message>
    <message>
      <source>A reason tells what the model leans on there, against typical land. It is not evidence of mines, or of their absence.</source>
      <translation>Un motivo indica en qué se apoya allí el modelo, frente al terreno típico. No es evidencia de minas ni de su ausencia.</translation>
    </message>
    <message>
      <source>A row for each feature, with its VIF and flags.</source>
      <translation>Una fila por variable, con su VIF y sus avisos.</translation>
    </message>
    <message>
      <source>A row for each field and estimator.</source>
      <translation>Una fila por campo minado y estimador.</translation>
    </message>
    <message>
      <source>A row for each training strategy, model, feature set, split and test.</source>
      <translation>Una fila por estrategia de entrenamiento, modelo, conjunto de variables, partición y prueba.</translation>
    </message>
    <message>
      <source>A score sets the order of survey. It is not a probability, and it releases no land.</source>
      <translation>Un puntaje fija el orden de estudio. No es una probabilidad y no libera tierras.</translation>
    </message>
    <message>
      <source>A search could find nothing. Check that the probability of detection is above 0, and that the detection and cost rasters cover the map.</source>
      <translation>Una búsqueda no podría encontrar nada. Compruebe que la probabilidad de detección sea mayor que 0 y que los rásteres de detección y de costo cubran el mapa.</translation>
    </message>
    <message>
      <source>A search never looks where the map is 0, so give some weight to a polygon around all that is possible.</source>
      <translation>Nunca se busca donde el mapa vale 0, así que dé algo de peso a un polígono que abarque todo lo posible.</translation>
    </message>
    <message>
      <source>A selection or filter on '{layer}' hides contacts. Use the whole layer.</source>
      <translation>Una selección o un filtro en '{layer}' oculta contactos. Use la capa completa.</translation>
    </message>
    <message>
      <source>A selection or filter on '{layer}' hides {count} of the contacts inside the area. Even resolved contacts tell how densely it was mined, so leaving them out would understate what remains. Use the whole layer or, if you mean it, export the subset as a layer of its own.</source>
      <translation>Una selección o un filtro en '{layer}' oculta {count} de los contactos dentro del área. Incluso los contactos resueltos indican con qué densidad se minó, así que omitirlos subestimaría lo que queda. Use la capa completa o, si es intencional, exporte el subconjunto como capa aparte.</translation>
    </message>
    <message>
      <source>A selection or filter on '{layer}' leaves out {count} of its contacts. An assessment needs every contact in its area, resolved ones too.</source>
      <translation>Una selección o un filtro en '{layer}' omite {count} de sus contactos. Una evaluación necesita todos los contactos de su área, también los resueltos.</translation>
    </message>
    <message>
      <source>A shapefile would cut long text short in '{file}'. Use a GeoPackage.</source>
      <translation>Un shapefile recortaría el texto largo en '{file}'. Use un GeoPackage.</translation>
    </message>
    <message>
      <source>A sheet cannot hold all the rows of '{file}'. Use a GeoPackage or CSV.</source>
      <translation>Una hoja no puede contener todas las filas de '{file}'. Use un GeoPackage o CSV.</translation>
    </message>
    <message>
      <source>A spreadsheet, CSV file or layer. Cells hold yes and no, 1 and 0, hit and miss, or ticks.</source>
      <translation>Una hoja de cálculo, un archivo CSV o una capa. Las celdas contienen yes y no, 1 y 0, hit y miss, o marcas de verificación.</translation>
    </message>
    <message>
      <source>A table of ticks needs a column that names or numbers every row. Add one, or use yes and no.</source>
      <translation>Una tabla de marcas necesita una columna que nombre o numere cada fila. Añada una, o use yes y no.</translation>
    </message>
    <message>
      <source>A table with a column 'range', in metres from the track, and one 'probability'. Give this, or the next three.</source>
      <translation>Una tabla con una columna 'range', en metros desde la trayectoria, y una 'probability'. Indique esto o los tres siguientes.</translation>
    </message>
    <message>
      <source>A trial of {size:,} targets, with at most {misses:,} missed, shows a rate above {target} with a confidence of {confidence}.</source>
      <translation>Una prueba con {size:,} objetivos, con un máximo de {misses:,} sin detectar, demuestra una tasa superior a {target} con una confianza de {confidence}.</translation>
    </message>
    <message>
      <source>A window may span at most {limit} pixels of the mosaic. Choose a smaller one, or resample the mosaic.</source>
      <translation>Una ventana puede abarcar como máximo {limit} píxeles del mosaico. Elija una menor o remuestree el mosaico.</translation>
    </message>
    <message>
      <source>AUC of nearness to hazards alone</source>
      <translation>AUC usando solo la cercanía a peligros</translation>
    </message>
    <message>
      <source>AUC on an even grid of land, after training on hybrid samples.</source>
      <translation>AUC en una cuadrícula uniforme de terreno, tras entrenar con muestras híbridas.</translation>
    </message>
    <message>
      <source>AUC on held-out land</source>
      <translation>AUC en terreno de validación</translation>
    </message>
    <message>
      <source>Act on an alarm from</source>
      <translation>Actuar ante una alarma de</translation>
    </message>
    <message>
      <source>Acting on any alarm found {found} of the mines, with {alarms} false alarms. If the methods were independent, it would be {expected} and {expected_alarms}.</source>
      <translation>Al actuar ante cualquier alarma se encontró {found} de las minas, con {alarms} de falsas alarmas. Si los métodos fueran independientes, serían {expected} y {expected_alarms}.</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add a contact by clicking on the map.</source>
      <translation>Añada un contacto haciendo clic en el mapa.</translation>
    </message>
    <message>
      <source>Add an even grid to measure skill on</source>
      <translation>Añadir una cuadrícula uniforme para medir el desempeño</translation>
    </message>
    <message>
      <source>Add contact</source>
      <translation>Añadir contacto</translation>
    </message>
    <message>
      <source>Add features</source>
      <translation>Añadir variables</translation>
    </message>
    <message>
      <source>Add features of the surroundings</source>
      <translation>Añadir variables del entorno</translation>
    </message>
    <message>
      <source>Add route</source>
      <translation>Añadir ruta</translation>
    </message>
    <message>
      <source>Add the safest route between the ends of the chosen one. It knows nothing of depth.</source>
      <translation>Añade la ruta más segura entre los extremos de la elegida. No tiene en cuenta la profundidad.</translation>
    </message>
    <message>
      <source>Add the table to the project as a delimited text layer, with its CRS.</source>
      <translation>Añada la tabla al proyecto como capa de texto delimitado, con su SRC.</translation>
    </message>
    <message>
      <source>Additive model</source>
      <translation>Modelo aditivo</translation>
    </message>
    <message>
      <source>Adds distances, hub attributes, raster values and slope to points.</source>
      <translation>Añade a los puntos distancias, atributos de las capas de referencia, valores ráster y pendiente.</translation>
    </message>
    <message>
      <source>Adds the field 'distance': the ground metres to the nearest point of the nearest hub, not to its centre or a vertex. It is 0 where the two meet. The layers may be points, lines or polygons, in any CRS.</source>
      <translation>Añade el campo 'distance': los metros sobre el terreno hasta el punto más cercano del objeto de referencia más cercano, no hasta su centro ni un vértice. Vale 0 donde ambos se tocan. Las capas pueden ser de puntos, líneas o polígonos, en cualquier SRC.</translation>
    </message>
    <message>
      <source>Adds the tracks of the last sortie to the survey so far, maps the mines that remain, and plans the next sortie. Run it again with its combined p_DC, the tracks as they were run, and all the contacts.</source>
      <translation>Añade las trayectorias de la última misión a lo ya explorado, mapea las minas restantes y planifica la siguiente misión. Vuelva a ejecutarlo con su p_DC combinada, las trayectorias tal como se recorrieron y todos los contactos.</translation>
    </message>
    <message>
      <source>After a sortie: update the map and plan the next</source>
      <translation>Tras una misión: actualizar el mapa y planificar la siguiente</translation>
    </message>
    <message>
      <source>After each box: the hours, the success, and that of an even search.</source>
      <translation>Después de cada sector: las horas, el éxito y el de una búsqueda uniforme.</translation>
    </message>
    <message>
      <source>All files (*.*)</source>
      <translation>Todos los archivos (*.*)</translation>
    </message>
    <message>
      <source>All hazards, old and new. They replace those in the model file, and a point in one gets their class.</source>
      <translation>Todos los peligros, antiguos y nuevos. Reemplazan a los del archivo de modelo, y un punto dentro de uno recibe su clase.</translation>
    </message>
    <message>
      <source>All hazards, old and new. They replace those in the model file.</source>
      <translation>Todos los peligros, antiguos y nuevos. Reemplazan a los del archivo de modelo.</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>Todas las filas</translation>
    </message>
    <message>
      <source>All the contacts lie off the map. Check their CRS ({crs}).</source>
      <translation>Todos los contactos están fuera del mapa. Revise su SRC ({crs}).</translation>
    </message>
    <message>
      <source>All the contacts of '{layer}' lie outside the area. Check the layer's CRS ({crs}), and that the axis order of its coordinates is not swapped.</source>
      <translation>Todos los contactos de '{layer}' están fuera del área. Revise el SRC de la capa ({crs}) y que el orden de los ejes de sus coordenadas no esté invertido.</translation>
    </message>
    <message>
      <source>All the no-go areas of '{layer}' lie off the map. Check their CRS ({crs}), or leave them out.</source>
      <translation>Todas las zonas prohibidas de '{layer}' quedan fuera del mapa. Compruebe su SRC ({crs}) u omítalas.</translation>
    </message>
    <message>
      <source>All the tracks of '{layer}' lie off the grid. Check the CRS of both.</source>
      <translation>Todas las trayectorias de '{layer}' quedan fuera de la cuadrícula. Compruebe el SRC de ambas.</translation>
    </message>
    <message>
      <source>Allow unsurveyed water</source>
      <translation>Permitir aguas sin explorar</translation>
    </message>
    <message>
      <source>Along {length:,.0f} m, route '{name}' passes water that has not been surveyed. That may even be land.</source>
      <translation>A lo largo de {length:,.0f} m, la ruta '{name}' pasa por aguas que no se han explorado. Podría incluso ser tierra.</translation>
    </message>
    <message>
      <source>Along {length:,.0f} m, route '{name}' passes water that the map does not cover. Its risk is at least {risk}, and may be far higher.</source>
      <translation>A lo largo de {length:,.0f} m, la ruta '{name}' pasa por aguas que el mapa no cubre. Su riesgo es de al menos {risk} y puede ser mucho mayor.</translation>
    </message>
    <message>
      <source>An area (AREA) only extends the grid of a raster (GRID). Give that too, or neither.</source>
      <translation>Un área (AREA) solo amplía la cuadrícula de un ráster (GRID). Indique también este, o ninguno de los dos.</translation>
    </message>
    <message>
      <source>An earlier run was stopped while it replaced files. Those that it replaced are in '{folder}'.</source>
      <translation>Una ejecución anterior se detuvo mientras reemplazaba archivos. Los que reemplazó están en '{folder}'.</translation>
    </message>
    <message>
      <source>An even search</source>
      <translation>Una búsqueda uniforme</translation>
    </message>
    <message>
      <source>Another job is still running. Wait for it, or cancel it.</source>
      <translation>Todavía se está ejecutando otra tarea. Espere a que termine, o cancélela.</translation>
    </message>
    <message>
      <source>Another seed gives another hunt.</source>
      <translation>Otra semilla da otra caza.</translation>
    </message>
    <message>
      <source>Any alarm, if independent</source>
      <translation>Cualquier alarma, si son independientes</translation>
    </message>
    <message>
      <source>Applies Bayes' rule to the map of one lost object. Searched pixels lose probability by their chance of detection, and all others gain. Each update takes its search to be independent of the earlier ones.</source>
      <translation>Aplica la regla de Bayes al mapa de un objeto perdido. Los píxeles donde se buscó pierden probabilidad según su probabilidad de detección, y todos los demás la ganan. Cada actualización supone que su búsqueda es independiente de las anteriores.</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Área</translation>
    </message>
    <message>
      <source>Area in which false alarms were recorded</source>
      <translation>Área en la que se registraron las falsas alarmas</translation>
    </message>
    <message>
      <source>Area of each class</source>
      <translation>Área de cada clase</translation>
    </message>
    <message>
      <source>Area surveyed, km²</source>
      <translation>Área explorada, km²</translation>
    </message>
    <message>
      <source>Area to map</source>
      <translation>Área a mapear</translation>
    </message>
    <message>
      <source>Area where records were kept</source>
      <translation>Área donde se llevaron registros</translation>
    </message>
    <message>
      <source>Area, km²</source>
      <translation>Área, km²</translation>
    </message>
    <message>
      <source>Areas are true areas inside the mapped area, with overlaps counted once. The map draws every cell that an open hazard reaches into as a recorded hazard; the rest of those cells has a row of its own.</source>
      <translation>Las superficies son reales y están dentro del área cartografiada, contando una sola vez los solapes. El mapa dibuja como peligro registrado toda celda a la que llega un peligro abierto; el resto de esas celdas tiene su propia fila.</translation>
    </message>
    <message>
      <source>As in 'Combine surveys'. By default it is 1 for remaining mines, and 0 for a lost object.</source>
      <translation>Como en 'Combinar exploraciones'. Por defecto es 1 para minas restantes y 0 para un objeto perdido.</translation>
    </message>
    <message>
      <source>At 1, a mine that the best pass missed is missed by all, as with one sonar. At 0, passes are independent. 'Combine methods' measures it.</source>
      <translation>Con 1, una mina que la mejor pasada no detectó no la detecta ninguna, como con un solo sonar. Con 0, las pasadas son independientes. 'Combinar métodos' la mide.</translation>
    </message>
    <message>
      <source>At a score of 0.5, with both classes weighing the same, held-out accuracy is {accuracy:.2f} and macro F1 is {f1:.2f}.</source>
      <translation>Con un puntaje de 0.5 y el mismo peso para ambas clases, la exactitud en validación es {accuracy:.2f} y el F1 macro es {f1:.2f}.</translation>
    </message>
    <message>
      <source>At {density:,.0f} mines per km², this area of {area:,.0f} km² would hold more than {limit:,} mines. Check the area and the layers' CRS, or set a lower density.</source>
      <translation>Con {density:,.0f} minas por km², esta área de {area:,.0f} km² tendría más de {limit:,} minas. Revise el área y el SRC de las capas, o fije una densidad menor.</translation>
    </message>
    <message>
      <source>Attack again</source>
      <translation>Atacar de nuevo</translation>
    </message>
    <message>
      <source>Attacked by another system</source>
      <translation>Atacada por otro sistema</translation>
    </message>
    <message>
      <source>Attacked by the same system</source>
      <translation>Atacada por el mismo sistema</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Automatic takes the best model or average on held-out land. Random forest and XGBoost need the XGBoost library.</source>
      <translation>Automático toma el mejor modelo o promedio en el terreno de validación. Bosque aleatorio y XGBoost necesitan la biblioteca XGBoost.</translation>
    </message>
    <message>
      <source>Automatic. Among the records: {charted}. Beyond them: {uncharted}</source>
      <translation>Automático. Entre los registros: {charted}. Más allá de ellos: {uncharted}</translation>
    </message>
    <message>
      <source>Automatic: {uncharted}</source>
      <translation>Automático: {uncharted}</translation>
    </message>
    <message>
      <source>Backscatter or intensity, in its first band.</source>
      <translation>Retrodispersión o intensidad, en su primera banda.</translation>
    </message>
    <message>
      <source>Band 1 is the chance that at least one mine remains in the pixel. Band 2 is the p_DC used, 0 where unsurveyed.</source>
      <translation>La banda 1 es la probabilidad de que quede al menos una mina en el píxel. La banda 2 es la p_DC usada, 0 donde no se exploró.</translation>
    </message>
    <message>
      <source>Band 1 is the score from 0 to 1, which ranks land and is not a probability. Band 2 is 1 where the model applies, and 0 on land unlike any it learnt from. Band 3 is drawn: the score, or -1 where it is low and the model does not apply.</source>
      <translation>La banda 1 es el puntaje de 0 a 1, que ordena el terreno y no es una probabilidad. La banda 2 vale 1 donde el modelo es aplicable y 0 en terreno distinto de todo aquel del que aprendió. La banda 3 es la que se dibuja: el puntaje, o -1 donde es bajo y el modelo no es aplicable.</translation>
    </message>
    <message>
      <source>Band of p_DC</source>
      <translation>Banda de p_DC</translation>
    </message>
    <message>
      <source>Band of p_FA</source>
      <translation>Banda de p_FA</translation>
    </message>
    <message>
      <source>Bayes Global cannot explain these contacts at the survey's mean p_DC and p_FA.</source>
      <translation>Bayes Global no puede explicar estos contactos con la p_DC y la p_FA medias de la exploración.</translation>
    </message>
    <message>
      <source>Bayes Global uses only counts and the mean p_DC and p_FA, and takes unidentified contacts for NOMBOs. Bayes Global+ allows for them.</source>
      <translation>Bayes Global usa solo conteos y la p_DC y la p_FA medias, y toma los contactos sin identificar por NOMBO. Bayes Global+ sí los tiene en cuenta.</translation>
    </message>
    <message>
      <source>Bayes Net is also run with each of these.</source>
      <translation>Bayes Net se ejecuta también con cada uno de estos.</translation>
    </message>
    <message>
      <source>Bayes Net takes its estimate of the density as certain, so its interval is too narrow where much is unsurveyed.</source>
      <translation>Bayes Net da por cierta su estimación de la densidad, así que su intervalo es demasiado estrecho cuando hay mucho sin explorar.</translation>
    </message>
    <message>
      <source>Best on held-out land</source>
      <translation>El mejor en terreno de validación</translation>
    </message>
    <message>
      <source>Bias of the mean</source>
      <translation>Sesgo de la media</translation>
    </message>
    <message>
      <source>Bias of the mode</source>
      <translation>Sesgo de la moda</translation>
    </message>
    <message>
      <source>Blue to red, as published</source>
      <translation>De azul a rojo, como se publicó</translation>
    </message>
    <message>
      <source>Bold rules were the best for their false alarms. They were picked on this trial, so they will do somewhat worse on new ground.</source>
      <translation>Las reglas en negrita fueron las mejores para sus falsas alarmas. Se eligieron con esta prueba, así que rendirán algo menos en terreno nuevo.</translation>
    </message>
    <message>
      <source>Both missed</source>
      <translation>Fallaron ambos</translation>
    </message>
    <message>
      <source>Box plots</source>
      <translation>Diagramas de caja</translation>
    </message>
    <message>
      <source>Box {rank}</source>
      <translation>Sector {rank}</translation>
    </message>
    <message>
      <source>Boxes: {boxes}, in {hours} hours. The chance that they find the object is {success}. An even search for as long would have {even}.</source>
      <translation>Sectores: {boxes}, en {hours} horas. La probabilidad de encontrar el objeto en ellos es {success}. Una búsqueda uniforme de igual duración tendría {even}.</translation>
    </message>
    <message>
      <source>Boxes: {boxes}, in {hours} hours. They are expected to find {found} of the {total} undiscovered mines, or {success}. An even search for as long would find {even}.</source>
      <translation>Sectores: {boxes}, en {hours} horas. Se espera encontrar en ellos {found} de las {total} minas no descubiertas, es decir, {success}. Una búsqueda uniforme de igual duración encontraría {even}.</translation>
    </message>
    <message>
      <source>Brier score of a constant p_DC</source>
      <translation>Puntaje de Brier de una p_DC constante</translation>
    </message>
    <message>
      <source>Brier score on held-out targets</source>
      <translation>Puntaje de Brier en objetivos de validación</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Presupuesto</translation>
    </message>
    <message>
      <source>Budget, hours</source>
      <translation>Presupuesto, horas</translation>
    </message>
    <message>
      <source>Buffers, m</source>
      <translation>Búferes, m</translation>
    </message>
    <message>
      <source>By area, the default is four for each hazard, from 1,000 to 8,000. Otherwise this is a cap, met by leaving hazards out at random.</source>
      <translation>Por área, el valor por defecto es cuatro por peligro, entre 1000 y 8000. En otro caso es un tope, que se cumple omitiendo peligros al azar.</translation>
    </message>
    <message>
      <source>By default a tenth of the budget, but at most 5 km² and at least four cells.</source>
      <translation>Por defecto, la décima parte del presupuesto, pero como máximo 5 km² y como mínimo cuatro celdas.</translation>
    </message>
    <message>
      <source>By default it is the field 'name'.</source>
      <translation>Por defecto es el campo 'name'.</translation>
    </message>
    <message>
      <source>By default it is the whole mosaic.</source>
      <translation>Por defecto es todo el mosaico.</translation>
    </message>
    <message>
      <source>By default the land is cut into about 75 blocks. Training keeps 8% of this away from held-out land.</source>
      <translation>Por defecto el terreno se divide en unos 75 bloques. El entrenamiento se mantiene a un 8% de esta distancia del terreno de validación.</translation>
    </message>
    <message>
      <source>By default the pixels of the finest raster, or up to 1000 cells along the longer side.</source>
      <translation>Por defecto, los píxeles del ráster más fino, o hasta 1000 celdas en el lado más largo.</translation>
    </message>
    <message>
      <source>By district</source>
      <translation>Por distrito</translation>
    </message>
    <message>
      <source>By these rasters the search could not have failed. Either the prior or the detection is wrong.</source>
      <translation>Según estos rásteres, la búsqueda no podía fallar. El mapa a priori o la detección son incorrectos.</translation>
    </message>
    <message>
      <source>CRS of coordinate columns</source>
      <translation>SRC de las columnas de coordenadas</translation>
    </message>
    <message>
      <source>Calibration needs at least {fewest} targets on the mosaic, and there are {count}.</source>
      <translation>La calibración necesita al menos {fewest} objetivos en el mosaico, y hay {count}.</translation>
    </message>
    <message>
      <source>Calibration on held-out seabed</source>
      <translation>Calibración en el fondo de validación</translation>
    </message>
    <message>
      <source>Calibration targets</source>
      <translation>Objetivos de calibración</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancelled hazard</source>
      <translation>Peligro cancelado</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>Cancelled. No file was written or changed.</source>
      <translation>Cancelado. No se escribió ni modificó ningún archivo.</translation>
    </message>
    <message>
      <source>Candidate</source>
      <translation>Candidato</translation>
    </message>
    <message>
      <source>Cell size, m</source>
      <translation>Tamaño de celda, m</translation>
    </message>
    <message>
      <source>Cells of {size:g} m would make a map of {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.</source>
      <translation>Celdas de {size:g} m darían un mapa de {cells:,} celdas, y el límite es {limit:,}. Elija un tamaño de celda mayor.</translation>
    </message>
    <message>
      <source>Chance of a mine in a pixel of {area} m²</source>
      <translation>Probabilidad de mina en un píxel de {area} m²</translation>
    </message>
    <message>
      <source>Chance of finding the object, or share of the undiscovered mines found</source>
      <translation>Probabilidad de encontrar el objeto, o proporción encontrada de las minas no descubiertas</translation>
    </message>
    <message>
      <source>Chance of passing</source>
      <translation>Probabilidad de aprobar</translation>
    </message>
    <message>
      <source>Chance that the rate is above the one to be shown</source>
      <translation>Probabilidad de que la tasa supere la que se quiere demostrar</translation>
    </message>
    <message>
      <source>Chance that the search would have succeeded</source>
      <translation>Probabilidad de que la búsqueda hubiera tenido éxito</translation>
    </message>
    <message>
      <source>Charge fired</source>
      <translation>Carga detonada</translation>
    </message>
    <message>
      <source>Charge neutralises the mine</source>
      <translation>La carga neutraliza la mina</translation>
    </message>
    <message>
      <source>Checking whether the inputs are still those of this map…</source>
      <translation>Comprobando si las entradas siguen siendo las de este mapa…</translation>
    </message>
    <message>
      <source>Checks a feature table for repetition, constants and hidden ids.</source>
      <translation>Busca repeticiones, constantes e identificadores ocultos en una tabla de variables.</translation>
    </message>
    <message>
      <source>Choose it in the CRS parameter.</source>
      <translation>Elíjalo en el parámetro CRS.</translation>
    </message>
    <message>
      <source>Choose p_DC, p_FA and the contacts. If there are none yet, make a new evidence layer.</source>
      <translation>Elija p_DC, p_FA y los contactos. Si aún no hay ninguno, cree una nueva capa de evidencia.</translation>
    </message>
    <message>
      <source>Choose the columns of both x and y, or of neither.</source>
      <translation>Elija las columnas tanto de x como de y, o ninguna.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <source>Class thresholds</source>
      <translation>Umbrales de clase</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <source>Classes 1 to 5 run from very low to very high. Every cell that an open hazard reaches into is class 6, whatever its score. A low or very low cell where the model does not apply is class 7, not assessed. A cell that cleared land fills is class 8, released, and one that cancelled land fills is class 9.</source>
      <translation>Las clases 1 a 5 van de muy bajo a muy alto. Toda celda a la que llegue un peligro abierto es de clase 6, sea cual sea su puntaje. Una celda de nivel bajo o muy bajo donde el modelo no es aplicable es de clase 7, no evaluado. Una celda cubierta por completo por terreno despejado es de clase 8, liberado, y una cubierta por terreno cancelado es de clase 9.</translation>
    </message>
    <message>
      <source>Classify risk</source>
      <translation>Clasificar riesgo</translation>
    </message>
    <message>
      <source>Clear, no alarm</source>
      <translation>Sin mina, sin alarma</translation>
    </message>
    <message>
      <source>Clearance</source>
      <translation>Eficacia de búsqueda</translation>
    </message>
    <message>
      <source>Clearance: the share of mines that the search would detect and classify</source>
      <translation>Eficacia de búsqueda: la proporción de minas que la búsqueda detectaría y clasificaría</translation>
    </message>
    <message>
      <source>Cleared areas</source>
      <translation>Áreas despejadas</translation>
    </message>
    <message>
      <source>Click for each waypoint, and right-click to end the route.</source>
      <translation>Haga clic en cada punto de ruta y clic derecho para terminar la ruta.</translation>
    </message>
    <message>
      <source>Click on the map</source>
      <translation>Haga clic en el mapa</translation>
    </message>
    <message>
      <source>Colour-blind safe</source>
      <translation>Apto para daltonismo</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Colores</translation>
    </message>
    <message>
      <source>Column: contact name</source>
      <translation>Columna: nombre del contacto</translation>
    </message>
    <message>
      <source>Column: count</source>
      <translation>Columna: conteo</translation>
    </message>
    <message>
      <source>Column: truth</source>
      <translation>Columna: valor real</translation>
    </message>
    <message>
      <source>Column: x or longitude</source>
      <translation>Columna: x o longitud</translation>
    </message>
    <message>
      <source>Column: y or latitude</source>
      <translation>Columna: y o latitud</translation>
    </message>
    <message>
      <source>Column: {meaning}</source>
      <translation>Columna: {meaning}</translation>
    </message>
    <message>
      <source>Columns that look like evidence but are not, separated by commas. They are kept, and not read.</source>
      <translation>Columnas que parecen evidencia pero no lo son, separadas por comas. Se conservan y no se leen.</translation>
    </message>
    <message>
      <source>Columns to ignore</source>
      <translation>Columnas que ignorar</translation>
    </message>
    <message>
      <source>Columns: methods</source>
      <translation>Columnas: métodos</translation>
    </message>
    <message>
      <source>Combine hypotheses</source>
      <translation>Combinar hipótesis</translation>
    </message>
    <message>
      <source>Combine methods</source>
      <translation>Combinar métodos</translation>
    </message>
    <message>
      <source>Combine surveys</source>
      <translation>Combinar exploraciones</translation>
    </message>
    <message>
      <source>Combined p_DC</source>
      <translation>p_DC combinada</translation>
    </message>
    <message>
      <source>Combined p_FA</source>
      <translation>p_FA combinada</translation>
    </message>
    <message>
      <source>Combiners</source>
      <translation>Reglas de combinación</translation>
    </message>
    <message>
      <source>Compare estimators</source>
      <translation>Comparar estimadores</translation>
    </message>
    <message>
      <source>Compare models</source>
      <translation>Comparar modelos</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>Comparación</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>Contacto</translation>
    </message>
    <message>
      <source>Contact '{name}' of '{layer}' lies far outside the area, and would lie inside it with longitude and latitude swapped, or with one sign changed. Mend its position, or take it out of the list.</source>
      <translation>El contacto '{name}' de '{layer}' está muy lejos del área, y quedaría dentro con la longitud y la latitud intercambiadas o con un signo cambiado. Corrija su posición o quítelo de la lista.</translation>
    </message>
    <message>
      <source>Contact lists</source>
      <translation>Listas de contactos</translation>
    </message>
    <message>
      <source>Contacts</source>
      <translation>Contactos</translation>
    </message>
    <message>
      <source>Contacts by risk</source>
      <translation>Contactos por riesgo</translation>
    </message>
    <message>
      <source>Contacts in '{table}': {count}. Columns read as evidence: {used}. Other columns: {others}.</source>
      <translation>Contactos en '{table}': {count}. Columnas leídas como evidencia: {used}. Otras columnas: {others}.</translation>
    </message>
    <message>
      <source>Contacts outside the area, and so left out of the totals: {count}. Identified mines among them that are not yet neutralised: {mines}.</source>
      <translation>Contactos fuera del área y, por tanto, excluidos de los totales: {count}. Entre ellos, minas identificadas aún no neutralizadas: {mines}.</translation>
    </message>
    <message>
      <source>Contacts that add most risk: {contacts}.</source>
      <translation>Contactos que añaden más riesgo: {contacts}.</translation>
    </message>
    <message>
      <source>Contacts that matter</source>
      <translation>Contactos relevantes</translation>
    </message>
    <message>
      <source>Contacts where p_DC is missing or low: {count}. They were seen, so their p_DC was raised to at least half the survey's mean.</source>
      <translation>Contactos donde p_DC falta o es baja: {count}. Como fueron vistos, su p_DC se elevó al menos a la mitad de la media de la exploración.</translation>
    </message>
    <message>
      <source>Contacts where p_FA is as high as p_DC: {count}. The sonar tells nothing there, so even an identified mine scores low. Check p_FA.</source>
      <translation>Contactos donde p_FA es tan alta como p_DC: {count}. Allí el sonar no aporta información, así que incluso una mina identificada obtiene un valor bajo. Revise p_FA.</translation>
    </message>
    <message>
      <source>Contacts whose reports disagree</source>
      <translation>Contactos con reportes contradictorios</translation>
    </message>
    <message>
      <source>Contacts whose reports disagree: {count}. Each has the more dangerous reading, and its 'conflict' field says what was overruled.</source>
      <translation>Contactos con reportes contradictorios: {count}. Cada uno conserva la interpretación más peligrosa, y su campo 'conflict' indica qué se descartó.</translation>
    </message>
    <message>
      <source>Contacts with 'watching', 'verified' or 'again' but no charge or explosion: {count}. They count as not attacked. If a charge was fired, set 'charge' to yes.</source>
      <translation>Contactos con 'watching', 'verified' o 'again' pero sin carga ni explosión: {count}. Cuentan como no atacados. Si se detonó una carga, ponga 'charge' en yes.</translation>
    </message>
    <message>
      <source>Coordinates cannot be converted from {source} to {target}.</source>
      <translation>No se pueden convertir las coordenadas de {source} a {target}.</translation>
    </message>
    <message>
      <source>Correlation matrix</source>
      <translation>Matriz de correlación</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Conteos</translation>
    </message>
    <message>
      <source>Create evidence layer</source>
      <translation>Crear capa de evidencia</translation>
    </message>
    <message>
      <source>Cuts a score raster into five styled classes, and tables their areas.</source>
      <translation>Divide un ráster de puntajes en cinco clases con estilo y tabula sus áreas.</translation>
    </message>
    <message>
      <source>Damage radius, m</source>
      <translation>Radio de daño, m</translation>
    </message>
    <message>
      <source>Densities of hubs, means of rasters and relief, from 0.5 to 16 km around. The published method has none.</source>
      <translation>Densidades de objetos de referencia, medias de rásteres y relieve, de 0.5 a 16 km alrededor. El método publicado no las incluye.</translation>
    </message>
    <message>
      <source>Density of {layer} around</source>
      <translation>Densidad de {layer} alrededor</translation>
    </message>
    <message>
      <source>Dependence</source>
      <translation>Dependencia</translation>
    </message>
    <message>
      <source>Dependence between passes</source>
      <translation>Dependencia entre pasadas</translation>
    </message>
    <message>
      <source>Dependence is 0 for independent methods, and 1 if the worse one misses every mine that the better one misses. A high p does not show independence. To be safe, give 'Combine surveys' the upper end of the interval.</source>
      <translation>La dependencia es 0 para métodos independientes, y 1 si el peor no detecta ninguna de las minas que se le escapan al mejor. Una p alta no demuestra independencia. Por precaución, use en 'Combinar exploraciones' el límite superior del intervalo.</translation>
    </message>
    <message>
      <source>Depth, range from the track, image quality and the like. Each gives the value of its first band.</source>
      <translation>Profundidad, distancia a la trayectoria, calidad de imagen y similares. Cada uno aporta el valor de su primera banda.</translation>
    </message>
    <message>
      <source>Desk assessment</source>
      <translation>Evaluación de escritorio</translation>
    </message>
    <message>
      <source>Desk assessment, step by step</source>
      <translation>Evaluación de escritorio, paso a paso</translation>
    </message>
    <message>
      <source>Detection rate</source>
      <translation>Tasa de detección</translation>
    </message>
    <message>
      <source>Detection rate from a trial</source>
      <translation>Tasa de detección de una prueba</translation>
    </message>
    <message>
      <source>Detection rate of acting on any alarm</source>
      <translation>Tasa de detección al actuar ante cualquier alarma</translation>
    </message>
    <message>
      <source>Detections</source>
      <translation>Detecciones</translation>
    </message>
    <message>
      <source>Diagnose features</source>
      <translation>Diagnosticar variables</translation>
    </message>
    <message>
      <source>Diagnosis</source>
      <translation>Diagnóstico</translation>
    </message>
    <message>
      <source>Different values</source>
      <translation>Valores distintos</translation>
    </message>
    <message>
      <source>Distance to nearest</source>
      <translation>Distancia al más cercano</translation>
    </message>
    <message>
      <source>Distance to {layer}</source>
      <translation>Distancia a {layer}</translation>
    </message>
    <message>
      <source>Distances</source>
      <translation>Distancias</translation>
    </message>
    <message>
      <source>Distributions</source>
      <translation>Distribuciones</translation>
    </message>
    <message>
      <source>Distributions of the number of mines</source>
      <translation>Distribuciones del número de minas</translation>
    </message>
    <message>
      <source>Districts or the like, which are held out whole instead of square blocks. A table without positions needs it.</source>
      <translation>Distritos o similares, que se reservan enteros para validación en lugar de bloques cuadrados. Una tabla sin posiciones lo necesita.</translation>
    </message>
    <message>
      <source>Districts or the like. Each gets its own box plots, unless there are study areas.</source>
      <translation>Distritos o similares. Cada uno tiene sus propios diagramas de caja, salvo que haya áreas de análisis.</translation>
    </message>
    <message>
      <source>Do they miss the same mines?</source>
      <translation>¿Se les escapan las mismas minas?</translation>
    </message>
    <message>
      <source>Double-click a contact to centre the map on it.</source>
      <translation>Haga doble clic en un contacto para centrar el mapa en él.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Dibujar</translation>
    </message>
    <message>
      <source>Draws labelled points in and around recorded hazards, to train a model on.</source>
      <translation>Genera puntos etiquetados dentro y alrededor de los peligros registrados, para entrenar un modelo.</translation>
    </message>
    <message>
      <source>Draws positives in the open and cleared hazards, and negatives in the rest of the area. No negative falls in a hazard or outside the area, except on land that was surveyed and found empty.</source>
      <translation>Genera positivos en los peligros abiertos y despejados, y negativos en el resto del área. Ningún negativo cae en un peligro ni fuera del área, salvo en terreno estudiado sin hallazgos.</translation>
    </message>
    <message>
      <source>Each area gets the name of the nearest one, and the distance to it.</source>
      <translation>Cada área recibe el nombre del más cercano y la distancia hasta él.</translation>
    </message>
    <message>
      <source>Each class's area, and its share of the hazard on held-out land.</source>
      <translation>El área de cada clase y su proporción del peligro en el terreno de validación.</translation>
    </message>
    <message>
      <source>Each factor's share of the mean change in log odds when it alone is made typical. It shows what the model uses, not what causes mines.</source>
      <translation>La parte de cada factor en el cambio medio del logaritmo de las odds cuando solo ese factor toma un valor típico. Muestra qué usa el modelo, no qué causa la presencia de minas.</translation>
    </message>
    <message>
      <source>Each feature's correlation with it is given too. By default it is the field 'label', if there is one.</source>
      <translation>También se da la correlación de cada variable con él. Por defecto es el campo 'label', si existe.</translation>
    </message>
    <message>
      <source>Each feature's own spread, in the layers that have this field.</source>
      <translation>La dispersión propia de cada objeto espacial, en las capas que tengan este campo.</translation>
    </message>
    <message>
      <source>Each gets its own box plots.</source>
      <translation>Cada una tiene sus propios diagramas de caja.</translation>
    </message>
    <message>
      <source>Each is held out in turn, and tested on an even grid of its land.</source>
      <translation>Cada una se excluye del entrenamiento por turno y se prueba en una cuadrícula uniforme de su terreno.</translation>
    </message>
    <message>
      <source>Each layer is one account of where the object is. A raster gives a chance for each pixel. A feature spreads its share evenly over itself, blurred by a normal error. The weighted sum adds up to 1.</source>
      <translation>Cada capa es una hipótesis sobre dónde está el objeto. Un ráster da una probabilidad por píxel. Un objeto espacial reparte su parte de manera uniforme sobre sí mismo, difuminada por un error normal. La suma ponderada da 1.</translation>
    </message>
    <message>
      <source>Each new field's name says how it was made, such as dist__roads or near__health__type. Keep those names: 'Predict risk' rebuilds the features from them.</source>
      <translation>El nombre de cada campo nuevo indica cómo se creó, como dist__roads o near__health__type. Conserve esos nombres: 'Predecir riesgo' reconstruye las variables a partir de ellos.</translation>
    </message>
    <message>
      <source>Each pass covers the seabed abeam of it, by its distance from the track. Nothing is covered beyond the ends of a pass, across a gap between the parts of a track, or in a turn tighter than the sonar's reach.</source>
      <translation>Cada pasada cubre el fondo marino por su través, según la distancia a la trayectoria. No se cubre nada más allá de los extremos de una pasada, en un hueco entre las partes de una trayectoria ni en un giro más cerrado que el alcance del sonar.</translation>
    </message>
    <message>
      <source>Each pixel counts by the share of it in the route's corridor, softened by the position error, and counts once however often it is passed. Without the contacts, a pixel with a chance above 1% counts whole if the corridor touches it.</source>
      <translation>Cada píxel cuenta según la parte que queda en el corredor de la ruta, suavizada por el error de posición, y cuenta una sola vez aunque se pase varias. Sin los contactos, un píxel con probabilidad superior al 1% cuenta entero si el corredor lo toca.</translation>
    </message>
    <message>
      <source>Each pixel drawn on its own, as in the paper</source>
      <translation>Cada píxel sorteado por separado, como en el artículo</translation>
    </message>
    <message>
      <source>Each point has a label (1 or 0), a kind, its hazard, its distance from the edge, and the km² that it stands for when skill is measured. Keep those fields: 'Train model' reads them. The next step is 'Add features'.</source>
      <translation>Cada punto tiene una etiqueta (1 o 0), un tipo, su peligro, su distancia al borde y los km² que representa al medir el desempeño. Conserve esos campos: 'Entrenar modelo' los lee. El siguiente paso es 'Añadir variables'.</translation>
    </message>
    <message>
      <source>Each row is as many cells as '{column}' says.</source>
      <translation>Cada fila son tantas celdas como indica '{column}'.</translation>
    </message>
    <message>
      <source>Each row is one cell.</source>
      <translation>Cada fila es una celda.</translation>
    </message>
    <message>
      <source>Each sampling strategy against each</source>
      <translation>Cada estrategia de muestreo frente a cada una</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>Esfuerzo</translation>
    </message>
    <message>
      <source>Elevation</source>
      <translation>Elevación</translation>
    </message>
    <message>
      <source>Encoding of CSV files</source>
      <translation>Codificación de los archivos CSV</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Fin</translation>
    </message>
    <message>
      <source>Error of the posterior mean, in mines</source>
      <translation>Error de la media a posteriori, en minas</translation>
    </message>
    <message>
      <source>Estimated density: {density} mines per km², from a prior that is uniform up to a bound of {bound}.</source>
      <translation>Densidad estimada: {density} minas por km², con una distribución a priori uniforme hasta una cota de {bound}.</translation>
    </message>
    <message>
      <source>Estimates of the mines deployed</source>
      <translation>Estimaciones de las minas sembradas</translation>
    </message>
    <message>
      <source>Estimates the mines deployed by four published methods, and exactly.</source>
      <translation>Estima las minas sembradas con cuatro métodos publicados y de forma exacta.</translation>
    </message>
    <message>
      <source>Estimators are compared on at most {limit:,} contacts.</source>
      <translation>Los estimadores se comparan con un máximo de {limit:,} contactos.</translation>
    </message>
    <message>
      <source>Estimators of the mines deployed</source>
      <translation>Estimadores de las minas sembradas</translation>
    </message>
    <message>
      <source>Even ranks unseen land best. The others are as published, with as many negatives as positives: at random, on a buffer line (hard), on several (mix), or half on those lines and half at random (hybrid).</source>
      <translation>Uniforme es la que mejor ordena el terreno no visto. Las demás son las publicadas, con tantos negativos como positivos: al azar, sobre una línea de búfer (difícil), sobre varias (mezcla), o la mitad sobre esas líneas y la mitad al azar (híbrida).</translation>
    </message>
    <message>
      <source>Even the palest water may hold a mine. Hatched water has not been searched, and grey lies outside the area. Numbers are ranks in the table of contacts.</source>
      <translation>Incluso las aguas de color más claro pueden contener una mina. En las aguas rayadas no se ha buscado, y lo gris está fuera del área. Los números son los puestos en la tabla de contactos.</translation>
    </message>
    <message>
      <source>Even {limit:,} targets could not show that. Lower the rate or the confidence.</source>
      <translation>Ni siquiera {limit:,} objetivos podrían demostrarlo. Reduzca la tasa o la confianza.</translation>
    </message>
    <message>
      <source>Even: positives by area, negatives on a grid</source>
      <translation>Uniforme: positivos por área, negativos en cuadrícula</translation>
    </message>
    <message>
      <source>Every contact that proved not to be a target. Without them there is no p_FA.</source>
      <translation>Todos los contactos que resultaron no ser objetivos. Sin ellos no hay p_FA.</translation>
    </message>
    <message>
      <source>Every estimator's prior is uniform up to this.</source>
      <translation>La distribución a priori de cada estimador es uniforme hasta este valor.</translation>
    </message>
    <message>
      <source>Every mine, with its contact's name if it was detected, and whether it remains.</source>
      <translation>Todas las minas, con el nombre de su contacto si se detectaron, y si permanecen.</translation>
    </message>
    <message>
      <source>Every target that was laid, found or not. Give these or a mapping.</source>
      <translation>Todos los objetivos colocados, encontrados o no. Indique estos o un modelo de calibración.</translation>
    </message>
    <message>
      <source>Every test is made on held-out blocks, on each held-out study area, and on a random split. The random split is the published one. It flatters, because neighbouring points fall on both sides of it.</source>
      <translation>Cada prueba se hace en bloques de validación, en cada área de análisis excluida del entrenamiento y en una partición aleatoria. La partición aleatoria es la publicada. Exagera el desempeño, porque quedan puntos vecinos a ambos lados.</translation>
    </message>
    <message>
      <source>Evidence</source>
      <translation>Evidencia</translation>
    </message>
    <message>
      <source>Exact (MineRisk)</source>
      <translation>Exacto (MineRisk)</translation>
    </message>
    <message>
      <source>Existing evidence layer</source>
      <translation>Capa de evidencia existente</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Esperado</translation>
    </message>
    <message>
      <source>Explosion</source>
      <translation>Explosión</translation>
    </message>
    <message>
      <source>Explosion detected</source>
      <translation>Explosión detectada</translation>
    </message>
    <message>
      <source>Explosion detected, not watching</source>
      <translation>Explosión detectada, sin observación</translation>
    </message>
    <message>
      <source>Explosion detected, watching</source>
      <translation>Explosión detectada, con observación</translation>
    </message>
    <message>
      <source>Export the priority areas</source>
      <translation>Exportar las áreas prioritarias</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Extend that grid over an area</source>
      <translation>Ampliar esa cuadrícula a un área</translation>
    </message>
    <message>
      <source>Extend that grid over the tracks</source>
      <translation>Ampliar esa cuadrícula a las trayectorias</translation>
    </message>
    <message>
      <source>False alarm rate</source>
      <translation>Tasa de falsas alarmas</translation>
    </message>
    <message>
      <source>False alarm rate of acting on any alarm</source>
      <translation>Tasa de falsas alarmas al actuar ante cualquier alarma</translation>
    </message>
    <message>
      <source>False alarms</source>
      <translation>Falsas alarmas</translation>
    </message>
    <message>
      <source>False alarms per km², instead of p_FA</source>
      <translation>Falsas alarmas por km², en lugar de p_FA</translation>
    </message>
    <message>
      <source>False alarms predicted</source>
      <translation>Falsas alarmas predichas</translation>
    </message>
    <message>
      <source>False alarms recorded</source>
      <translation>Falsas alarmas registradas</translation>
    </message>
    <message>
      <source>False alarms: {used:,} on {area:.3g} km². Left out, as not on that part of the mosaic: {off:,}.</source>
      <translation>Falsas alarmas: {used:,} en {area:.3g} km². Omitidas por no estar en esa parte del mosaico: {off:,}.</translation>
    </message>
    <message>
      <source>False explosion, not watching</source>
      <translation>Falsa explosión, sin observación</translation>
    </message>
    <message>
      <source>False explosion, watching</source>
      <translation>Falsa explosión, con observación</translation>
    </message>
    <message>
      <source>False positive rate</source>
      <translation>Tasa de falsos positivos</translation>
    </message>
    <message>
      <source>False sighting of an intact mine</source>
      <translation>Falso avistamiento de una mina intacta</translation>
    </message>
    <message>
      <source>Far fewer contacts than p_FA predicts: {found} in the area, where false alarms alone should give about {expected}. The contact list may be incomplete, or p_FA wrong. These figures may understate the mines.</source>
      <translation>Hay muchos menos contactos de los que predice p_FA: {found} en el área, donde solo las falsas alarmas deberían dar unos {expected}. La lista de contactos puede estar incompleta, o p_FA ser incorrecta. Estas cifras pueden subestimar las minas.</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Variable</translation>
    </message>
    <message>
      <source>Feature diagnosis</source>
      <translation>Diagnóstico de variables</translation>
    </message>
    <message>
      <source>Feature fields</source>
      <translation>Campos de variables</translation>
    </message>
    <message>
      <source>Feature table</source>
      <translation>Tabla de variables</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Variables</translation>
    </message>
    <message>
      <source>Feed-forward network</source>
      <translation>Red prealimentada</translation>
    </message>
    <message>
      <source>Field names, separated by commas. Each hub layer that has one gives its nearest feature's value.</source>
      <translation>Nombres de campos, separados por comas. Cada capa de referencia que tenga uno aporta el valor de su objeto espacial más cercano.</translation>
    </message>
    <message>
      <source>Field: detected</source>
      <translation>Campo: detectado</translation>
    </message>
    <message>
      <source>Fields in which Bayes Net was better</source>
      <translation>Campos minados en los que Bayes Net fue mejor</translation>
    </message>
    <message>
      <source>Find areas</source>
      <translation>Buscar áreas</translation>
    </message>
    <message>
      <source>Finds a route of a few straight legs with the least risk for its length.</source>
      <translation>Encuentra una ruta de pocos tramos rectos con el menor riesgo para su longitud.</translation>
    </message>
    <message>
      <source>Finds the model's features in the table by name, in any order. A category that the model has not seen counts as missing. The fields added are score, applies, class, class_name and reasons.</source>
      <translation>Busca por nombre las variables del modelo en la tabla, en cualquier orden. Una categoría que el modelo no ha visto cuenta como dato faltante. Los campos añadidos son score, applies, class, class_name y reasons.</translation>
    </message>
    <message>
      <source>Finds the smallest trial that shows the rate with the confidence, if no more than the allowed targets are missed. Even a good method may fail it, so it also gives the chance of passing. Allowing more misses raises that chance, and the size.</source>
      <translation>Encuentra la prueba más pequeña que demuestra la tasa con la confianza dada, si no quedan sin detectar más objetivos de los permitidos. Incluso un buen método puede no superarla, así que también da la probabilidad de aprobar. Permitir más fallos aumenta esa probabilidad, y también el tamaño.</translation>
    </message>
    <message>
      <source>Fisher's p</source>
      <translation>p de Fisher</translation>
    </message>
    <message>
      <source>Five classes of score, and recorded hazard, not assessed, released and cancelled.</source>
      <translation>Cinco clases de puntaje, más peligro registrado, no evaluado, liberado y cancelado.</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>Aviso</translation>
    </message>
    <message>
      <source>For a range of rates: the density, and the chance that the rate is higher.</source>
      <translation>Para un rango de tasas: la densidad y la probabilidad de que la tasa sea mayor.</translation>
    </message>
    <message>
      <source>For a table, if it is not called latitude, lat, northing or y.</source>
      <translation>Para una tabla, si no se llama latitude, lat, northing o y.</translation>
    </message>
    <message>
      <source>For a table, if it is not called longitude, lon, easting or x.</source>
      <translation>Para una tabla, si no se llama longitude, lon, easting o x.</translation>
    </message>
    <message>
      <source>For an export that mixes open, cleared and cancelled records. Without it, every record is open.</source>
      <translation>Para una exportación que mezcla registros abiertos, despejados y cancelados. Sin él, todos los registros se toman como abiertos.</translation>
    </message>
    <message>
      <source>For contacts given as eastings and northings, or as a layer with no CRS.</source>
      <translation>Para contactos dados en coordenadas este y norte, o como capa sin SRC.</translation>
    </message>
    <message>
      <source>For each count, the probability that so many mines were deployed (p_deployed) and remain (p_remain).</source>
      <translation>Para cada cantidad, la probabilidad de que se hayan sembrado (p_deployed) y de que queden (p_remain) esas minas.</translation>
    </message>
    <message>
      <source>For each estimator and count of mines, its probability.</source>
      <translation>Para cada estimador y cantidad de minas, su probabilidad.</translation>
    </message>
    <message>
      <source>For each estimator: its mean scores, its wins, and its test against Bayes Net.</source>
      <translation>Para cada estimador: sus puntajes medios, sus victorias y su prueba frente a Bayes Net.</translation>
    </message>
    <message>
      <source>For files that were not saved as UTF-8: windows-1252, windows-1251 or UTF-16, for example.</source>
      <translation>Para archivos que no se guardaron como UTF-8: por ejemplo, windows-1252, windows-1251 o UTF-16.</translation>
    </message>
    <message>
      <source>For one search, instead of what speed and spacing give. NoData cannot be searched.</source>
      <translation>Para una búsqueda, en lugar de lo que dan la velocidad y la separación. Donde hay NoData no se puede buscar.</translation>
    </message>
    <message>
      <source>For tables whose positions are eastings and northings. It is not the CRS of an output.</source>
      <translation>Para tablas cuyas posiciones son coordenadas este y norte. No es el SRC de una salida.</translation>
    </message>
    <message>
      <source>For the chance of passing. By default, that of a method which misses half as often as is to be shown.</source>
      <translation>Para la probabilidad de aprobar. Por defecto, la de un método que falla la mitad de veces de lo que se quiere demostrar.</translation>
    </message>
    <message>
      <source>For the published strategies. These points are scored, but never learnt from. The even strategy needs none.</source>
      <translation>Para las estrategias publicadas. Estos puntos se puntúan, pero nunca se aprende de ellos. La estrategia uniforme no los necesita.</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Encontrado</translation>
    </message>
    <message>
      <source>From 'Map remaining mines'. A map of your own with one band counts as surveyed wherever it has a value.</source>
      <translation>De 'Mapear minas restantes'. Un mapa propio de una sola banda cuenta como explorado dondequiera que tenga valor.</translation>
    </message>
    <message>
      <source>From 'Predict risk' or 'Desk assessment'.</source>
      <translation>De 'Predecir riesgo' o 'Evaluación de escritorio'.</translation>
    </message>
    <message>
      <source>From 'Train model' or 'Desk assessment'.</source>
      <translation>De 'Entrenar modelo' o 'Evaluación de escritorio'.</translation>
    </message>
    <message>
      <source>From 0 to 1, instead of a raster.</source>
      <translation>De 0 a 1, en lugar de un ráster.</translation>
    </message>
    <message>
      <source>From 0 to 1. The survey covers this share of the width, from the left; the rest is NoData.</source>
      <translation>De 0 a 1. La exploración cubre esta proporción del ancho, desde la izquierda; el resto es NoData.</translation>
    </message>
    <message>
      <source>From 0 to 1: give 95% as 0.95.</source>
      <translation>De 0 a 1: escriba 95% como 0.95.</translation>
    </message>
    <message>
      <source>From 0 to 1: give 99.6% as 0.996.</source>
      <translation>De 0 a 1: escriba 99.6% como 0.996.</translation>
    </message>
    <message>
      <source>From contact lists to remaining mines</source>
      <translation>De las listas de contactos a las minas restantes</translation>
    </message>
    <message>
      <source>From edge to edge, both sides and the gap included.</source>
      <translation>De borde a borde, incluidos ambos lados y la zona ciega.</translation>
    </message>
    <message>
      <source>From edge to edge, both sides and the gap included. By default it is the track spacing.</source>
      <translation>De borde a borde, con ambos lados y la zona ciega. Por defecto es la separación entre trayectorias.</translation>
    </message>
    <message>
      <source>From one track to the next.</source>
      <translation>De una trayectoria a la siguiente.</translation>
    </message>
    <message>
      <source>From survey tracks to the safest route</source>
      <translation>De las trayectorias de exploración a la ruta más segura</translation>
    </message>
    <message>
      <source>From the end of one track to the start of the next.</source>
      <translation>Desde el final de una trayectoria hasta el inicio de la siguiente.</translation>
    </message>
    <message>
      <source>From the run that made a remaining-mine map. Without them, contacts are told from the map itself.</source>
      <translation>De la ejecución que creó un mapa de minas restantes. Sin ellos, los contactos se deducen del propio mapa.</translation>
    </message>
    <message>
      <source>From the run that made the map. With them, each contact counts at its own position and identified mines are named.</source>
      <translation>De la ejecución que creó el mapa. Con ellos, cada contacto cuenta en su propia posición y se nombran las minas identificadas.</translation>
    </message>
    <message>
      <source>Further rasters</source>
      <translation>Rásteres adicionales</translation>
    </message>
    <message>
      <source>Fuses the performance of a sonar survey with what was done to each contact: identification, charge, explosion, verification and second attack. The result is a map of the chance that a mine remains in each pixel, the risk of each contact, and the number of mines left with its 95% interval.</source>
      <translation>Combina el rendimiento de una exploración con sonar con lo que se hizo con cada contacto: identificación, carga, explosión, verificación y segundo ataque. El resultado es un mapa de la probabilidad de que quede una mina en cada píxel, el riesgo de cada contacto y el número de minas restantes con su intervalo del 95%.</translation>
    </message>
    <message>
      <source>GPX holds only features with a place, so '{file}' cannot hold this layer.</source>
      <translation>GPX solo admite objetos espaciales con ubicación, así que '{file}' no puede contener esta capa.</translation>
    </message>
    <message>
      <source>Gain in an hour</source>
      <translation>Ganancia por hora</translation>
    </message>
    <message>
      <source>Give a weight for each of the {count} layers, and a spread for each or one for all. None may be negative. With decimal commas, put semicolons between them.</source>
      <translation>Indique un peso para cada una de las {count} capas, y una dispersión para cada una o una para todas. Ningún valor puede ser negativo. Si usa comas decimales, sepárelos con punto y coma.</translation>
    </message>
    <message>
      <source>Give at least one covariate: a hub layer, a raster or the elevation.</source>
      <translation>Indique al menos una covariable: una capa de referencia, un ráster o la elevación.</translation>
    </message>
    <message>
      <source>Give at least one p_DC raster, and either a p_FA raster for each or none.</source>
      <translation>Indique al menos un ráster de p_DC, y un ráster de p_FA para cada uno o ninguno.</translation>
    </message>
    <message>
      <source>Give at most ten values of eW to try, each above 0 and below 1.</source>
      <translation>Indique como máximo diez valores de eW para probar, cada uno mayor que 0 y menor que 1.</translation>
    </message>
    <message>
      <source>Give at most {most} buffers, each from 0.01 to {widest:,} m.</source>
      <translation>Indique como máximo {most} búferes, cada uno de 0.01 a {widest:,} m.</translation>
    </message>
    <message>
      <source>Give either a detection raster (DETECTION) or one probability (PROBABILITY), but not both.</source>
      <translation>Indique un ráster de detección (DETECTION) o una probabilidad (PROBABILITY), pero no ambos.</translation>
    </message>
    <message>
      <source>Give either a lateral range curve (CURVE), or a swath (WIDTH, PROBABILITY and any NADIR_GAP), but not both.</source>
      <translation>Indique una curva de alcance lateral (CURVE) o una franja de barrido (WIDTH, PROBABILITY y, si corresponde, NADIR_GAP), pero no ambas.</translation>
    </message>
    <message>
      <source>Give either a p_FA raster (PFA) or a density of false alarms (FALSE_ALARM_DENSITY), but not both.</source>
      <translation>Indique un ráster de p_FA (PFA) o una densidad de falsas alarmas (FALSE_ALARM_DENSITY), pero no ambos.</translation>
    </message>
    <message>
      <source>Give either calibration targets with any false alarms, or a mapping (MODEL), but not both.</source>
      <translation>Indique objetivos de calibración, con las falsas alarmas que haya, o un modelo de calibración (MODEL), pero no ambos.</translation>
    </message>
    <message>
      <source>Give every contact in the area, NOMBOs and neutralised mines too: they tell how densely it was mined. The density is estimated from them, and its uncertainty is carried into every figure.</source>
      <translation>Incluya todos los contactos del área, también los NOMBO y las minas neutralizadas: indican con qué densidad se minó. La densidad se estima a partir de ellos, y su incertidumbre se traslada a todas las cifras.</translation>
    </message>
    <message>
      <source>Give only the stretches on which the sonar was recording. The result feeds 'Map remaining mines'.</source>
      <translation>Incluya solo los trechos en los que el sonar estaba grabando. El resultado se usa en 'Mapear minas restantes'.</translation>
    </message>
    <message>
      <source>Give the recorded hazards too, so that the model can use nearness to them. Without them, the automatic model takes the labelled rows for the records, and the others use no nearness.</source>
      <translation>Indique también los peligros registrados, para que el modelo pueda usar la cercanía a ellos. Sin ellos, el modelo automático toma las filas etiquetadas como registros, y los demás no usan la cercanía.</translation>
    </message>
    <message>
      <source>Give the recorded hazards, the area in which records were kept, and whatever layers may bear on where mines were laid. It draws samples, measures their features, trains a model, scores every cell and classifies the map. Each of those steps is also an algorithm of its own.</source>
      <translation>Indique los peligros registrados, el área en la que se llevaron registros y las capas que puedan influir en dónde se sembraron minas. Genera muestras, mide sus variables, entrena un modelo, puntúa cada celda y clasifica el mapa. Cada uno de esos pasos es también un algoritmo independiente.</translation>
    </message>
    <message>
      <source>Give your own p_DC and p_FA, or leave them out for a made-up seabed. The defaults are the field of Hammond, Midtgaard and Connors (2021): 2 km by 1 km, with 15 mines on average. The same seed gives the same hunt.</source>
      <translation>Indique sus propias p_DC y p_FA, u omítalas para usar un fondo marino ficticio. Los valores por defecto son el campo minado de Hammond, Midtgaard y Connors (2021): 2 km por 1 km, con 15 minas en promedio. La misma semilla da la misma caza.</translation>
    </message>
    <message>
      <source>Gives each route the chance that a remaining mine lies within the damage radius.</source>
      <translation>Da para cada ruta la probabilidad de que haya una mina restante dentro del radio de daño.</translation>
    </message>
    <message>
      <source>Gives each row of a feature table a score, a class and the reasons for them.</source>
      <translation>Da a cada fila de una tabla de variables un puntaje, una clase y sus motivos.</translation>
    </message>
    <message>
      <source>Gives the correlation of each pair of numeric features, each one's variance inflation factor (VIF), and box plots for each study area. A VIF above 5 means that the other features nearly determine that one.</source>
      <translation>Da la correlación de cada par de variables numéricas, el factor de inflación de la varianza (VIF) de cada una y diagramas de caja por área de análisis. Un VIF mayor que 5 significa que las demás variables casi determinan esa.</translation>
    </message>
    <message>
      <source>Gives the number of test targets that it takes to show a detection rate.</source>
      <translation>Da el número de objetivos de prueba necesarios para demostrar una tasa de detección.</translation>
    </message>
    <message>
      <source>Gives the posterior of the detection rate, its shortest interval at the confidence, and the chance that it is above the rate to be shown. Finding every one of a few targets does not show a rate of 100%.</source>
      <translation>Da la distribución a posteriori de la tasa de detección, su intervalo más corto con la confianza dada y la probabilidad de que supere la tasa que se quiere demostrar. Encontrar todos los objetivos cuando son pocos no demuestra una tasa del 100%.</translation>
    </message>
    <message>
      <source>Graph network</source>
      <translation>Red de grafos</translation>
    </message>
    <message>
      <source>Graph network with distance weights</source>
      <translation>Red de grafos con pesos por distancia</translation>
    </message>
    <message>
      <source>Grey has no p_DC, and counts as not surveyed. The mapping holds only for this sonar, its settings and processing, and targets like those used.</source>
      <translation>Lo gris no tiene p_DC y cuenta como sin explorar. El modelo de calibración solo vale para este sonar, sus ajustes y su procesamiento, y para objetivos como los usados.</translation>
    </message>
    <message>
      <source>Ground truth</source>
      <translation>Situación real</translation>
    </message>
    <message>
      <source>Group field</source>
      <translation>Campo de grupo</translation>
    </message>
    <message>
      <source>Grows compact areas from the best-scoring land until the budget is spent, and ranks them. Cells that a recorded, cleared, cancelled, surveyed or excluded feature reaches into are left out. With a population raster, land near people counts up to twice, where the model applies.</source>
      <translation>Forma áreas compactas a partir del terreno de mayor puntaje hasta agotar el presupuesto, y las ordena. Se omiten las celdas a las que llega un objeto espacial registrado, despejado, cancelado, estudiado o excluido. Con un ráster de población, el terreno cercano a la gente pesa hasta el doble, donde el modelo es aplicable.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Archivos HTML (*.html)</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Hatched polygons over the water that has not been searched. They always load with the map.</source>
      <translation>Polígonos rayados sobre las aguas donde no se ha buscado. Siempre se cargan con el mapa.</translation>
    </message>
    <message>
      <source>Hazard</source>
      <translation>Peligro</translation>
    </message>
    <message>
      <source>Hazard (95%)</source>
      <translation>Peligro (95%)</translation>
    </message>
    <message>
      <source>Hazard found</source>
      <translation>Peligro encontrado</translation>
    </message>
    <message>
      <source>Hazard found against land surveyed</source>
      <translation>Peligro encontrado frente a terreno estudiado</translation>
    </message>
    <message>
      <source>Hazards</source>
      <translation>Peligros</translation>
    </message>
    <message>
      <source>Hazards that have been cleared. They are learnt from as hazards, and drawn as released.</source>
      <translation>Áreas peligrosas ya despejadas. El modelo aprende de ellas como peligros, y se dibujan como liberadas.</translation>
    </message>
    <message>
      <source>Height, pixels</source>
      <translation>Alto, píxeles</translation>
    </message>
    <message>
      <source>Heights in metres, unless the file names another unit. It gives the elevation, and the slope in percent.</source>
      <translation>Alturas en metros, salvo que el archivo indique otra unidad. Aporta la elevación y la pendiente en porcentaje.</translation>
    </message>
    <message>
      <source>Held-out blocks</source>
      <translation>Bloques de validación</translation>
    </message>
    <message>
      <source>Held-out land</source>
      <translation>Terreno de validación</translation>
    </message>
    <message>
      <source>Held-out land: blocks of {side:,.0f} m in five folds. Training and records were kept {gap:,.0f} m away from them.</source>
      <translation>Terreno de validación (excluido del entrenamiento): bloques de {side:,.0f} m en cinco particiones. El entrenamiento y los registros se mantuvieron a {gap:,.0f} m de ellos.</translation>
    </message>
    <message>
      <source>Held-out land: whole groups, in up to five folds.</source>
      <translation>Terreno de validación (excluido del entrenamiento): grupos enteros, en hasta cinco particiones.</translation>
    </message>
    <message>
      <source>Held-out seabed, from the least cluttered</source>
      <translation>Fondo de validación, desde el de menos ecos parásitos</translation>
    </message>
    <message>
      <source>Hidden hazards</source>
      <translation>Peligros ocultos</translation>
    </message>
    <message>
      <source>Hidden hazards among the records</source>
      <translation>Peligros ocultos entre los registros</translation>
    </message>
    <message>
      <source>Hidden hazards: a fifth of the clusters of hazards was hidden at a time, and scored by models from other blocks. This is the skill to expect among the records, if the hazards still unknown lie like the known ones.</source>
      <translation>Peligros ocultos: se ocultó cada vez una quinta parte de los conglomerados de peligros, y se puntuó con modelos de otros bloques. Es el desempeño que cabe esperar entre los registros, si los peligros aún desconocidos se distribuyen como los conocidos.</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Alto</translation>
    </message>
    <message>
      <source>Highest dependence of a pair</source>
      <translation>Mayor dependencia de un par</translation>
    </message>
    <message>
      <source>Highest possible density, mines per km²</source>
      <translation>Densidad máxima posible, minas por km²</translation>
    </message>
    <message>
      <source>Highest risk of a route</source>
      <translation>Mayor riesgo de una ruta</translation>
    </message>
    <message>
      <source>Highest upper end of its 95% interval</source>
      <translation>Mayor límite superior de su intervalo del 95%</translation>
    </message>
    <message>
      <source>Hours</source>
      <translation>Horas</translation>
    </message>
    <message>
      <source>Hours for each km²</source>
      <translation>Horas por km²</translation>
    </message>
    <message>
      <source>Hours so far</source>
      <translation>Horas acumuladas</translation>
    </message>
    <message>
      <source>Hours that the boxes take</source>
      <translation>Horas que requieren los sectores</translation>
    </message>
    <message>
      <source>How far hard negatives lie from the nearest hazard, separated by commas. By default 50, 500 and 5000, or 500 for the hard strategy.</source>
      <translation>Distancias de los negativos difíciles al peligro más cercano, separadas por comas. Por defecto 50, 500 y 5000, o 500 para la estrategia difícil.</translation>
    </message>
    <message>
      <source>How far to each side of the route a mine can damage the ship.</source>
      <translation>Hasta qué distancia a cada lado de la ruta puede una mina dañar el buque.</translation>
    </message>
    <message>
      <source>How many of them were found.</source>
      <translation>Cuántos de ellos se encontraron.</translation>
    </message>
    <message>
      <source>How much survey the ranking saves</source>
      <translation>Cuánto estudio ahorra la priorización</translation>
    </message>
    <message>
      <source>Hub fields</source>
      <translation>Campos de referencia</translation>
    </message>
    <message>
      <source>Hub fields to copy</source>
      <translation>Campos de referencia a copiar</translation>
    </message>
    <message>
      <source>Hub layers</source>
      <translation>Capas de referencia</translation>
    </message>
    <message>
      <source>Hub layers in the base features</source>
      <translation>Capas de referencia en las variables básicas</translation>
    </message>
    <message>
      <source>Hubs</source>
      <translation>Objetos de referencia</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>Híbrida</translation>
    </message>
    <message>
      <source>Hypotheses</source>
      <translation>Hipótesis</translation>
    </message>
    <message>
      <source>Identification</source>
      <translation>Identificación</translation>
    </message>
    <message>
      <source>Identified as</source>
      <translation>Identificado como</translation>
    </message>
    <message>
      <source>Identified mines not yet neutralised</source>
      <translation>Minas identificadas aún no neutralizadas</translation>
    </message>
    <message>
      <source>Identified mines not yet neutralised: {count}, of which {attacked} attacked with no sign of success.</source>
      <translation>Minas identificadas aún no neutralizadas: {count}; de ellas, {attacked} atacadas sin indicios de éxito.</translation>
    </message>
    <message>
      <source>Identify</source>
      <translation>Identificar</translation>
    </message>
    <message>
      <source>If it is right, give the rows as a layer, such as a GeoPackage.</source>
      <translation>Si es correcta, pase las filas como una capa, por ejemplo un GeoPackage.</translation>
    </message>
    <message>
      <source>If it is right, write N, S, E or W after both its angles, or give the rows as a layer.</source>
      <translation>Si es correcta, escriba N, S, E o W tras sus dos ángulos, o pase las filas como una capa.</translation>
    </message>
    <message>
      <source>If one layer is both the input and the hubs, a feature is not its own neighbour. A feature without a geometry keeps its row and has no distance.</source>
      <translation>Si una capa es a la vez la de entrada y la de referencia, un objeto espacial no es su propio vecino. Un objeto espacial sin geometría conserva su fila y no tiene distancia.</translation>
    </message>
    <message>
      <source>If one of those values stands for missing data, declare it as NoData.</source>
      <translation>Si uno de esos valores representa datos faltantes, declárelo como NoData.</translation>
    </message>
    <message>
      <source>If that is evidence, record it in a column '{field}', or choose the column as {parameter}.</source>
      <translation>Si eso es evidencia, regístrela en una columna '{field}' o elija la columna como {parameter}.</translation>
    </message>
    <message>
      <source>If that is evidence, record it in a column '{field}'.</source>
      <translation>Si eso es evidencia, regístrela en una columna '{field}'.</translation>
    </message>
    <message>
      <source>If the area really has no records, run without HAZARDS.</source>
      <translation>Si el área de verdad no tiene registros, ejecute sin HAZARDS.</translation>
    </message>
    <message>
      <source>If the column is no evidence, name it in 'Columns to ignore' (IGNORE_FIELDS), or put '{prefix}' before its heading.</source>
      <translation>Si la columna no es evidencia, indíquela en 'Columnas que ignorar' (IGNORE_FIELDS) o anteponga '{prefix}' a su encabezado.</translation>
    </message>
    <message>
      <source>If the column is no evidence, put '{prefix}' before its heading.</source>
      <translation>Si la columna no es evidencia, anteponga '{prefix}' a su encabezado.</translation>
    </message>
    <message>
      <source>In '{layer}', the risk of '{name}' is that of an attacked mine, but no column 'charge' or 'explosion' says that a charge was fired. Record it there if one was, and make the map again.</source>
      <translation>En '{layer}', el riesgo de '{name}' es el de una mina atacada, pero ninguna columna 'charge' o 'explosion' dice que se detonara una carga. Regístrelo allí si fue así, y vuelva a hacer el mapa.</translation>
    </message>
    <message>
      <source>In '{table}', several columns could hold '{field}': {columns}. Put '{prefix}' before the heading of all but one.</source>
      <translation>En '{table}', varias columnas podrían contener '{field}': {columns}. Anteponga '{prefix}' al encabezado de todas menos una.</translation>
    </message>
    <message>
      <source>In '{table}', {fault}</source>
      <translation>En '{table}', {fault}</translation>
    </message>
    <message>
      <source>In cells of 2 m by 2 m, each with its own p_DC and p_FA, drawn as in the paper.</source>
      <translation>En celdas de 2 m por 2 m, cada una con sus propias p_DC y p_FA, sorteadas como en el artículo.</translation>
    </message>
    <message>
      <source>In order, separated by commas. Features take these names instead of their layers' own.</source>
      <translation>En orden, separados por comas. Las variables toman estos nombres en lugar de los de sus capas.</translation>
    </message>
    <message>
      <source>In the column '{column}', '{value}' could have decimals or thousands. Save it without thousands separators, or with decimal points.</source>
      <translation>En la columna '{column}', '{value}' podría tener decimales o miles. Guárdela sin separadores de miles o con puntos decimales.</translation>
    </message>
    <message>
      <source>In the order to search them, with their hours and gains.</source>
      <translation>En el orden de búsqueda, con sus horas y ganancias.</translation>
    </message>
    <message>
      <source>Input layer</source>
      <translation>Capa de entrada</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Entradas</translation>
    </message>
    <message>
      <source>Inputs and parameters</source>
      <translation>Entradas y parámetros</translation>
    </message>
    <message>
      <source>Instead of the same number in each hazard. The even strategy always does this.</source>
      <translation>En lugar del mismo número en cada peligro. La estrategia uniforme siempre lo hace.</translation>
    </message>
    <message>
      <source>Is or was a mine</source>
      <translation>Es o fue una mina</translation>
    </message>
    <message>
      <source>It adds the exact method, and scores that do not reward overconfidence. Lower the share surveyed to see them differ.</source>
      <translation>Añade el método exacto y puntajes que no premian el exceso de confianza. Reduzca la proporción explorada para ver cómo difieren.</translation>
    </message>
    <message>
      <source>It counts at the map's risk for it, but may even be land.</source>
      <translation>Cuentan con el riesgo que les da el mapa, pero podrían incluso ser tierra.</translation>
    </message>
    <message>
      <source>It flags a feature that is constant, that only numbers the rows, or that is fixed within each group. A model can use the last two to recognise a place, which is of no use on new land.</source>
      <translation>Señala las variables que son constantes, que solo numeran las filas o que son fijas dentro de cada grupo. Un modelo puede usar las dos últimas para reconocer un lugar, lo que no sirve en terreno nuevo.</translation>
    </message>
    <message>
      <source>It gives each method's rates, a test of whether each pair misses the same mines, and the rates of the ways to combine them. The dependence feeds 'Combine surveys'.</source>
      <translation>Da las tasas de cada método, una prueba de si a cada par se le escapan las mismas minas y las tasas de las formas de combinarlos. La dependencia se usa en 'Combinar exploraciones'.</translation>
    </message>
    <message>
      <source>It gives true negatives, and lowers the score of the land that it covers. It is not drawn as released.</source>
      <translation>Aporta verdaderos negativos y baja el puntaje del terreno que cubre. No se dibuja como liberado.</translation>
    </message>
    <message>
      <source>It is not for minefields, where finding nothing in one place does not make another more dangerous.</source>
      <translation>No es para campos minados, donde no encontrar nada en un lugar no hace más peligroso otro.</translation>
    </message>
    <message>
      <source>It is rounded to whole pixels of the mosaic.</source>
      <translation>Se redondea a píxeles enteros del mosaico.</translation>
    </message>
    <message>
      <source>It is worked out with each sample's own hazard hidden. The published method does not use it.</source>
      <translation>Se calcula ocultando el peligro propio de cada muestra. El método publicado no la usa.</translation>
    </message>
    <message>
      <source>It is written only if p_FA rasters are given.</source>
      <translation>Solo se escribe si se indican rásteres de p_FA.</translation>
    </message>
    <message>
      <source>It is written only if the mapping has learnt from false alarms.</source>
      <translation>Solo se escribe si el modelo de calibración aprendió de falsas alarmas.</translation>
    </message>
    <message>
      <source>It knows nothing of depth, traffic or turning circles. Give shoals as no-go areas, and check it on the chart.</source>
      <translation>No tiene en cuenta la profundidad, el tráfico ni los radios de giro. Indique los bajos como zonas prohibidas y compruebe la ruta en la carta náutica.</translation>
    </message>
    <message>
      <source>It learnt from {positives:,} positives and {negatives:,} negatives.</source>
      <translation>Aprendió de {positives:,} positivos y {negatives:,} negativos.</translation>
    </message>
    <message>
      <source>It may reach past the area of the records. By default it is that area.</source>
      <translation>Puede extenderse más allá del área de los registros. Por defecto es esa área.</translation>
    </message>
    <message>
      <source>It may reach past the land that the model learnt from.</source>
      <translation>Puede extenderse más allá del terreno del que aprendió el modelo.</translation>
    </message>
    <message>
      <source>It shares a layer's weight among its features. By default they get equal shares.</source>
      <translation>Reparte el peso de una capa entre sus objetos espaciales. Por defecto reciben partes iguales.</translation>
    </message>
    <message>
      <source>Joins contact lists into one evidence layer with a drop-down form.</source>
      <translation>Une listas de contactos en una capa de evidencia con un formulario de listas desplegables.</translation>
    </message>
    <message>
      <source>Joins the contact lists of several sorties into one evidence layer, and maps the mines that remain.</source>
      <translation>Une las listas de contactos de varias misiones en una capa de evidencia y mapea las minas restantes.</translation>
    </message>
    <message>
      <source>Kind of map</source>
      <translation>Tipo de mapa</translation>
    </message>
    <message>
      <source>Kind of seabed</source>
      <translation>Tipo de fondo marino</translation>
    </message>
    <message>
      <source>Known density, mines per km²</source>
      <translation>Densidad conocida, minas por km²</translation>
    </message>
    <message>
      <source>Label field</source>
      <translation>Campo de etiqueta</translation>
    </message>
    <message>
      <source>Land</source>
      <translation>Terreno</translation>
    </message>
    <message>
      <source>Land and Hazard are each class's share of all that was held out. Mined is the share of the class's own land that was recorded hazard. A class with no held-out hazard may still hold mines.</source>
      <translation>Terreno y Peligro son la proporción de cada clase en todo lo reservado para validación. Minado es la proporción del terreno de la propia clase que era peligro registrado. Una clase sin peligro en la validación aún puede contener minas.</translation>
    </message>
    <message>
      <source>Land by score. Drag a cut to move it, or pick one with Up and Down and move it with Left and Right.</source>
      <translation>Terreno por puntaje. Arrastre un corte para moverlo, o elija uno con Arriba y Abajo y muévalo con Izquierda y Derecha.</translation>
    </message>
    <message>
      <source>Land in it with no record is taken for a negative. Leave out land that no one has reported on.</source>
      <translation>El terreno sin registros dentro de ella se toma como negativo. Excluya el terreno sobre el que nadie ha informado.</translation>
    </message>
    <message>
      <source>Land surveyed, best score first</source>
      <translation>Terreno estudiado, de mayor a menor puntaje</translation>
    </message>
    <message>
      <source>Land that is released, tasked already, or out of reach.</source>
      <translation>Terreno liberado, ya asignado o inaccesible.</translation>
    </message>
    <message>
      <source>Land to survey for 80% of the hazard</source>
      <translation>Terreno a estudiar para el 80% del peligro</translation>
    </message>
    <message>
      <source>Lateral range curve</source>
      <translation>Curva de alcance lateral</translation>
    </message>
    <message>
      <source>Latitude, longitude</source>
      <translation>Latitud, longitud</translation>
    </message>
    <message>
      <source>Lawn-mower tracks for each box. Save them as GPX for a plotter.</source>
      <translation>Trayectorias paralelas de ida y vuelta para cada sector. Guárdelas como GPX para un plóter.</translation>
    </message>
    <message>
      <source>Layer '{layer}' cannot be placed in {crs}. Check its CRS.</source>
      <translation>No se puede ubicar la capa '{layer}' en {crs}. Revise su SRC.</translation>
    </message>
    <message>
      <source>Layer '{layer}' cannot be read: {reason}</source>
      <translation>No se puede leer la capa '{layer}': {reason}</translation>
    </message>
    <message>
      <source>Layer '{layer}' has a p_FA of 1 in pixels so large that this says nothing of how many false alarms they hold. Use smaller pixels, or a density of false alarms.</source>
      <translation>La capa '{layer}' tiene una p_FA de 1 en píxeles tan grandes que eso no dice nada de cuántas falsas alarmas contienen. Use píxeles más pequeños o una densidad de falsas alarmas.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has been resampled or reprojected, which can drop or blur the pixel of a mine. Give the original map, which may have any CRS, or add the contacts from 'Map remaining mines' (CONTACTS).</source>
      <translation>La capa '{layer}' se ha remuestreado o reproyectado, lo que puede eliminar o difuminar el píxel de una mina. Indique el mapa original, que puede tener cualquier SRC, o añada los contactos de 'Mapear minas restantes' (CONTACTS).</translation>
    </message>
    <message>
      <source>Layer '{layer}' has colours or names for its values, so they are codes of classes, and cannot be used as '{parameter}'. Turn them into amounts with 'Reclassify by table'.</source>
      <translation>La capa '{layer}' tiene colores o nombres para sus valores, así que son códigos de clases y no pueden usarse como '{parameter}'. Conviértalos en cantidades con 'Reclasificar por tabla'.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has coordinates that do not fit its CRS, {crs}, or that lie too far from the other layers. Check its CRS.</source>
      <translation>La capa '{layer}' tiene coordenadas que no corresponden a su SRC, {crs}, o que están demasiado lejos de las otras capas. Revise su SRC.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has costs of 0. Make water that cannot be searched NoData.</source>
      <translation>La capa '{layer}' tiene costos de 0. Marque como NoData las aguas donde no se puede buscar.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has lost the band that says where the model applies, so land that was not assessed would pass for low. Give the score raster with all its bands.</source>
      <translation>La capa '{layer}' ha perdido la banda que indica dónde es aplicable el modelo, así que el terreno no evaluado pasaría por bajo. Indique el ráster de puntajes con todas sus bandas.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no CRS, so its place and size on the ground are unknown. Assign it one.</source>
      <translation>La capa '{layer}' no tiene SRC, así que se desconocen su ubicación y su tamaño sobre el terreno. Asígnele uno.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no band {band}.</source>
      <translation>La capa '{layer}' no tiene la banda {band}.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no geometry in {count} of its {total} features: {numbers}. Draw them, or delete them.</source>
      <translation>La capa '{layer}' no tiene geometría en {count} de sus {total} objetos: {numbers}. Dibújelos o bórrelos.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no probability above 0 to search for.</source>
      <translation>La capa '{layer}' no tiene ninguna probabilidad mayor que 0 donde buscar.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no value anywhere in the area. Check its extent and CRS.</source>
      <translation>La capa '{layer}' no tiene valores en ninguna parte del área. Revise su extensión y su SRC.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no value at any target. Check its extent and CRS.</source>
      <translation>La capa '{layer}' no tiene valor en ningún objetivo. Revise su extensión y su SRC.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has no weight above 0 inside the area.</source>
      <translation>La capa '{layer}' no tiene ningún peso mayor que 0 dentro del área.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has several bands, and does not say what they hold. Choose the kind of map (KIND).</source>
      <translation>La capa '{layer}' tiene varias bandas y no indica qué contienen. Elija el tipo de mapa (KIND).</translation>
    </message>
    <message>
      <source>Layer '{layer}' has values only in scattered patches, and the rest is read as missing. If it counts people, and NoData means nobody, give it a name with 'population' in RASTER_NAMES.</source>
      <translation>La capa '{layer}' solo tiene valores en manchas dispersas, y el resto se lee como ausente. Si cuenta personas y NoData significa nadie, dele un nombre con 'population' en RASTER_NAMES.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has values only where people live, so its NoData is read as nobody.</source>
      <translation>La capa '{layer}' solo tiene valores donde vive gente, así que su NoData se lee como cero habitantes.</translation>
    </message>
    <message>
      <source>Layer '{layer}' has {count} study areas, and the limit is {limit}. Select some.</source>
      <translation>La capa '{layer}' tiene {count} áreas de análisis, y el límite es {limit}. Seleccione algunas.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds chances for pixels of {made:,.6g} m², but has been resampled to {now:,.6g} m², which makes them wrong. Give the original raster. It may have any grid and CRS.</source>
      <translation>La capa '{layer}' contiene probabilidades para píxeles de {made:,.6g} m², pero se ha remuestreado a {now:,.6g} m², lo que las falsea. Indique el ráster original. Puede tener cualquier malla y SRC.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds classes, not scores. Give the score raster from 'Predict risk' or 'Desk assessment'.</source>
      <translation>La capa '{layer}' contiene clases, no puntajes. Indique el ráster de puntajes de 'Predecir riesgo' o 'Evaluación de escritorio'.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds codes of classes, and is read as categories.</source>
      <translation>La capa '{layer}' contiene códigos de clases y se lee como categorías.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds codes of classes, but the model learnt '{name}' from amounts. Give the raster that it learnt from, or train it anew.</source>
      <translation>La capa '{layer}' contiene códigos de clases, pero el modelo aprendió '{name}' de cantidades. Indique el ráster del que aprendió o entrénelo de nuevo.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no feature with a geometry and a weight.</source>
      <translation>La capa '{layer}' no contiene ningún objeto espacial con geometría y peso.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no feature with a geometry.</source>
      <translation>La capa '{layer}' no contiene ningún objeto espacial con geometría.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no open or cleared hazard.</source>
      <translation>La capa '{layer}' no contiene ningún peligro abierto ni despejado.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds no polygon.</source>
      <translation>La capa '{layer}' no contiene ningún polígono.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds only a few whole numbers, which are read as amounts. If they are codes of classes, give it a name with 'class' in RASTER_NAMES.</source>
      <translation>La capa '{layer}' solo contiene unos pocos números enteros, que se leen como cantidades. Si son códigos de clases, dele un nombre con 'class' en RASTER_NAMES.</translation>
    </message>
    <message>
      <source>Layer '{layer}' holds {held}, so it cannot be used as '{parameter}'. Choose another raster or band.</source>
      <translation>La capa '{layer}' contiene {held}, así que no puede usarse como '{parameter}'. Elija otro ráster u otra banda.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is a remaining-mine map that has lost the band which tells surveyed from unsurveyed water. Give the whole map from 'Map remaining mines'.</source>
      <translation>La capa '{layer}' es un mapa de minas restantes que ha perdido la banda que distingue el agua explorada de la no explorada. Indique el mapa completo de 'Mapear minas restantes'.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is close to 0 everywhere but in single pixels, like a remaining-mine map or a p_FA, so it cannot be used as '{parameter}'. Give the survey's own chance of detection.</source>
      <translation>La capa '{layer}' es casi 0 en todas partes salvo en píxeles aislados, como un mapa de minas restantes o una p_FA, así que no puede usarse como '{parameter}'. Indique la probabilidad de detección de la propia exploración.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is far smaller than a cell. Choose a smaller cell size.</source>
      <translation>La capa '{layer}' es mucho menor que una celda. Elija un tamaño de celda menor.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is high over wide areas and 0 elsewhere, like a p_DC, so it cannot be used as '{parameter}'. Give the map from 'Map remaining mines'. If it is a risk map of your own, raise its zeros to a small chance, such as 1e-9.</source>
      <translation>La capa '{layer}' tiene valores altos en zonas amplias y 0 en el resto, como una p_DC, así que no puede usarse como '{parameter}'. Indique el mapa de 'Mapear minas restantes'. Si es un mapa de riesgo propio, suba sus ceros a una probabilidad pequeña, como 1e-9.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is in '{unit}', and is converted to metres.</source>
      <translation>La capa '{layer}' está en '{unit}' y se convierte a metros.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is not a raster file. Export it as a GeoTIFF first.</source>
      <translation>La capa '{layer}' no es un archivo ráster. Expórtela primero como GeoTIFF.</translation>
    </message>
    <message>
      <source>Layer '{layer}' is not georeferenced on a regular grid. Warp it first.</source>
      <translation>La capa '{layer}' no está georreferenciada en una cuadrícula regular. Reproyéctela primero.</translation>
    </message>
    <message>
      <source>Layer '{layer}' joins rasters that hold different things, or comes from a later release of MineRisk. Give the original rasters, or join surveys with 'Combine surveys'.</source>
      <translation>La capa '{layer}' une rásteres que contienen cosas distintas, o procede de una versión posterior de MineRisk. Indique los rásteres originales, o una las exploraciones con 'Combinar exploraciones'.</translation>
    </message>
    <message>
      <source>Layer '{layer}' lies outside the range of its CRS, {crs}.</source>
      <translation>La capa '{layer}' está fuera del rango de su SRC, {crs}.</translation>
    </message>
    <message>
      <source>Layer '{layer}' lies outside the range of the CRS of p_DC. Check its own.</source>
      <translation>La capa '{layer}' está fuera del rango del SRC de p_DC. Revise el SRC de la capa.</translation>
    </message>
    <message>
      <source>Layer '{layer}' looks like a map of mines at sea, not like scores of land. Give the score raster from 'Predict risk' or 'Desk assessment'.</source>
      <translation>La capa '{layer}' parece un mapa de minas en el mar, no puntajes de terreno. Indique el ráster de puntajes de 'Predecir riesgo' o 'Evaluación de escritorio'.</translation>
    </message>
    <message>
      <source>Layer '{layer}' looks like a remaining-mine map that has lost its label, as in a raster calculator. Give the original map, or choose the kind of map (KIND).</source>
      <translation>La capa '{layer}' parece un mapa de minas restantes que ha perdido su etiqueta, como ocurre en una calculadora ráster. Indique el mapa original o elija el tipo de mapa (KIND).</translation>
    </message>
    <message>
      <source>Layer '{layer}' must hold lines. Join points with 'Points to path' first.</source>
      <translation>La capa '{layer}' debe contener líneas. Una primero los puntos con 'Puntos a ruta'.</translation>
    </message>
    <message>
      <source>Layer '{layer}' must hold probabilities from 0 to 1, but its values run from {low:g} to {high:g}. {hint}</source>
      <translation>La capa '{layer}' debe contener probabilidades de 0 a 1, pero sus valores van de {low:g} a {high:g}. {hint}</translation>
    </message>
    <message>
      <source>Layer '{layer}' must hold weights of 0 or more, but its values run from {low:g} to {high:g}. If one of those values stands for missing data, declare it as NoData.</source>
      <translation>La capa '{layer}' debe contener pesos de 0 o más, pero sus valores van de {low:g} a {high:g}. Si uno de esos valores representa datos faltantes, declárelo como NoData.</translation>
    </message>
    <message>
      <source>Layer '{layer}' reaches {height:,.0f} m, which is higher than any land. If its heights are in feet, multiply it by 0.3048 in the raster calculator. If that value stands for missing data, declare it as NoData.</source>
      <translation>La capa '{layer}' alcanza {height:,.0f} m, más que cualquier terreno. Si sus alturas están en pies, multiplíquela por 0.3048 en la calculadora ráster. Si ese valor representa datos faltantes, declárelo como NoData.</translation>
    </message>
    <message>
      <source>Layer '{layer}': {repaired} invalid geometries repaired, {skipped} features without one skipped.</source>
      <translation>Capa '{layer}': {repaired} geometrías no válidas reparadas, {skipped} objetos espaciales sin geometría omitidos.</translation>
    </message>
    <message>
      <source>Layer '{layer}': {repaired} invalid geometries repaired, {skipped} without an area skipped.</source>
      <translation>Capa '{layer}': {repaired} geometrías no válidas reparadas, {skipped} sin área omitidas.</translation>
    </message>
    <message>
      <source>Lays mines at random, searches for them, and follows up each contact as officers would. The outputs feed 'Map remaining mines', and the ground truth shows how well it did. Use it for training, or to see what a survey can achieve.</source>
      <translation>Siembra minas al azar, las busca y trata cada contacto como lo harían los oficiales. Las salidas se usan en 'Mapear minas restantes', y la situación real muestra cuánto acertó. Úselo para capacitación o para ver qué puede lograr una exploración.</translation>
    </message>
    <message>
      <source>Learns from recorded hazards which land to survey first, and maps it.</source>
      <translation>Aprende de los peligros registrados qué terreno estudiar primero, y lo mapea.</translation>
    </message>
    <message>
      <source>Learns p_DC and p_FA from calibration targets, and maps them over a mosaic.</source>
      <translation>Aprende p_DC y p_FA de objetivos de calibración y las mapea sobre un mosaico.</translation>
    </message>
    <message>
      <source>Learns to tell hazard from other land, and saves a model file for 'Predict risk' and 'Score points'. Its skill is always measured on blocks of land, or on groups, that were held out of training.</source>
      <translation>Aprende a distinguir el peligro del resto del terreno y guarda un archivo de modelo para 'Predecir riesgo' y 'Puntuar puntos'. Su desempeño se mide siempre en bloques de terreno, o en grupos, excluidos del entrenamiento.</translation>
    </message>
    <message>
      <source>Legs: {legs}. Length: {length:,.0f} m. Risk: {risk}, against {direct} for the straight line.</source>
      <translation>Tramos: {legs}. Longitud: {length:,.0f} m. Riesgo: {risk}, frente a {direct} de la línea recta.</translation>
    </message>
    <message>
      <source>Length beside unknown water, m</source>
      <translation>Longitud junto a aguas desconocidas, m</translation>
    </message>
    <message>
      <source>Length, m</source>
      <translation>Longitud, m</translation>
    </message>
    <message>
      <source>Likeliest</source>
      <translation>Más probable</translation>
    </message>
    <message>
      <source>Lines along which the sonar was recording.</source>
      <translation>Líneas a lo largo de las cuales el sonar estaba grabando.</translation>
    </message>
    <message>
      <source>Listed are {listed:,} of {count:,} contacts: the riskiest, and every mine not yet neutralised. The contacts output has them all.</source>
      <translation>Se listan {listed:,} de {count:,} contactos: los de mayor riesgo y todas las minas aún no neutralizadas. La salida de contactos los incluye todos.</translation>
    </message>
    <message>
      <source>Live mines</source>
      <translation>Minas activas</translation>
    </message>
    <message>
      <source>Load the desk assessment demo</source>
      <translation>Cargar la demostración de evaluación de escritorio</translation>
    </message>
    <message>
      <source>Load the mine hunt demo</source>
      <translation>Cargar la demostración de caza de minas</translation>
    </message>
    <message>
      <source>Logistic regression</source>
      <translation>Regresión logística</translation>
    </message>
    <message>
      <source>Looks first where an hour finds most. For a lost object the aim is the chance of finding it. For a remaining-mine map it is the number of mines found: known contacts are skipped, and surveyed water is worth only what the new search adds.</source>
      <translation>Busca primero donde una hora rinde más. Para un objeto perdido, la meta es la probabilidad de encontrarlo. Para un mapa de minas restantes, es el número de minas encontradas: se omiten los contactos conocidos, y las aguas exploradas solo valen lo que añada la nueva búsqueda.</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Bajo</translation>
    </message>
    <message>
      <source>Lower end of the interval</source>
      <translation>Límite inferior del intervalo</translation>
    </message>
    <message>
      <source>MILCO reacquired</source>
      <translation>MILCO relocalizado</translation>
    </message>
    <message>
      <source>MILCO selected for identification</source>
      <translation>MILCO seleccionado para identificación</translation>
    </message>
    <message>
      <source>MILCO, unidentified</source>
      <translation>MILCO sin identificar</translation>
    </message>
    <message>
      <source>MSE is the posterior mean of the squared error, with its standard error. It rewards overconfidence, which CRPS and the interval do not. A win is the lowest MSE of the paper's four. The published rows are for the paper's design and 40 fields.</source>
      <translation>El MSE es la media a posteriori del error cuadrático, con su error estándar. Premia el exceso de confianza, a diferencia del CRPS y del intervalo. Una victoria es el menor MSE de los cuatro del artículo. Las filas publicadas corresponden al diseño del artículo y a 40 campos minados.</translation>
    </message>
    <message>
      <source>MSE of {estimator}</source>
      <translation>MSE de {estimator}</translation>
    </message>
    <message>
      <source>Macro F1 with the full features. Rows are trained on, and columns are tested on.</source>
      <translation>F1 macro con todas las variables. Se entrena con las filas y se prueba con las columnas.</translation>
    </message>
    <message>
      <source>Made-up country</source>
      <translation>País ficticio</translation>
    </message>
    <message>
      <source>Made-up hunt</source>
      <translation>Caza ficticia</translation>
    </message>
    <message>
      <source>Makes one p_DC and one p_FA from those of several surveys.</source>
      <translation>Crea una p_DC y una p_FA a partir de las de varias exploraciones.</translation>
    </message>
    <message>
      <source>Makes one probability map of a lost object from weighted layers.</source>
      <translation>Crea un mapa de probabilidad de un objeto perdido a partir de capas ponderadas.</translation>
    </message>
    <message>
      <source>Makes up a minefield, a survey and its contacts, and keeps the truth.</source>
      <translation>Inventa un campo minado, una exploración y sus contactos, y guarda la situación real.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>Map of the chance that a mine remains</source>
      <translation>Mapa de la probabilidad de que quede una mina</translation>
    </message>
    <message>
      <source>Map of the risk classes</source>
      <translation>Mapa de las clases de riesgo</translation>
    </message>
    <message>
      <source>Map remaining mines</source>
      <translation>Mapear minas restantes</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>Modelo de calibración</translation>
    </message>
    <message>
      <source>Maps where mines probably remain, from sonar performance and contact evidence.</source>
      <translation>Mapea dónde es probable que queden minas, según el rendimiento del sonar y la evidencia de los contactos.</translation>
    </message>
    <message>
      <source>Mean p_DC of the surveyed water</source>
      <translation>p_DC media de las aguas exploradas</translation>
    </message>
    <message>
      <source>Measures each covariate layer at each point, in any CRS and at true ground distance. The distance to a polygon is negative inside it. A value that a layer does not have is NULL, never 0.</source>
      <translation>Mide cada capa de covariables en cada punto, en cualquier SRC y con distancias reales sobre el terreno. La distancia a un polígono es negativa en su interior. Un valor que una capa no tiene es NULL, nunca 0.</translation>
    </message>
    <message>
      <source>Measures the brightness and texture of the seabed around each cell, and learns from your own calibration targets how often a mine is found on such seabed. Give the targets that were missed too. The saved mapping serves for further mosaics of the same sonar and processing.</source>
      <translation>Mide el brillo y la textura del fondo marino alrededor de cada celda, y aprende de sus propios objetivos de calibración con qué frecuencia se encuentra una mina en ese tipo de fondo. Incluya también los objetivos no detectados. El modelo de calibración guardado sirve para otros mosaicos del mismo sonar y procesamiento.</translation>
    </message>
    <message>
      <source>Measures the true ground distance from each feature to the nearest hub.</source>
      <translation>Mide la distancia real sobre el terreno de cada objeto espacial al objeto de referencia más cercano.</translation>
    </message>
    <message>
      <source>Measures what detection methods achieve together, and whether they miss the same mines.</source>
      <translation>Mide qué logran juntos los métodos de detección y si se les escapan las mismas minas.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Merge radius, m</source>
      <translation>Radio de fusión, m</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Métodos</translation>
    </message>
    <message>
      <source>Methods combined</source>
      <translation>Métodos combinados</translation>
    </message>
    <message>
      <source>Mine</source>
      <translation>Mina</translation>
    </message>
    <message>
      <source>Mine hunt</source>
      <translation>Caza de minas</translation>
    </message>
    <message>
      <source>Mine identified as a mine</source>
      <translation>Mina identificada como mina</translation>
    </message>
    <message>
      <source>Mine reacquired</source>
      <translation>Mina relocalizada</translation>
    </message>
    <message>
      <source>Mine remains</source>
      <translation>Queda una mina</translation>
    </message>
    <message>
      <source>Mine seen intact</source>
      <translation>Mina vista intacta</translation>
    </message>
    <message>
      <source>Mine, destroyed</source>
      <translation>Mina destruida</translation>
    </message>
    <message>
      <source>Mine, not neutralised</source>
      <translation>Mina no neutralizada</translation>
    </message>
    <message>
      <source>Mine, still there</source>
      <translation>Mina aún presente</translation>
    </message>
    <message>
      <source>MineRisk failed: {reason}. The log has the details.</source>
      <translation>MineRisk falló: {reason}. Los detalles están en el registro.</translation>
    </message>
    <message>
      <source>MineRisk models (*.json)</source>
      <translation>Modelos de MineRisk (*.json)</translation>
    </message>
    <message>
      <source>MineRisk needs Python 3.10 and GDAL 3.8 or later, and this QGIS has Python {python} and GDAL {gdal}. Install a newer QGIS. On macOS, take the latest installer of 3.44 or later.</source>
      <translation>MineRisk necesita Python 3.10 y GDAL 3.8 o posteriores, y este QGIS tiene Python {python} y GDAL {gdal}. Instale un QGIS más reciente. En macOS, use el último instalador de la versión 3.44 o posterior.</translation>
    </message>
    <message>
      <source>MineRisk needs these libraries, which this QGIS lacks: {names}. Install them from the same source as QGIS, and restart it.</source>
      <translation>MineRisk necesita estas bibliotecas, que faltan en este QGIS: {names}. Instálelas desde la misma fuente que QGIS y reinícielo.</translation>
    </message>
    <message>
      <source>MineRisk needs {name}, which this QGIS cannot load: {reason}. Update QGIS, or install that library again from the same source.</source>
      <translation>MineRisk necesita {name}, que este QGIS no puede cargar: {reason}. Actualice QGIS o vuelva a instalar esa biblioteca desde la misma fuente.</translation>
    </message>
    <message>
      <source>Mined</source>
      <translation>Minado</translation>
    </message>
    <message>
      <source>Mines deployed</source>
      <translation>Minas sembradas</translation>
    </message>
    <message>
      <source>Mines deployed per km²</source>
      <translation>Minas sembradas por km²</translation>
    </message>
    <message>
      <source>Mines deployed, by {estimator}</source>
      <translation>Minas sembradas, según {estimator}</translation>
    </message>
    <message>
      <source>Mines expected in unsurveyed water</source>
      <translation>Minas esperadas en aguas sin explorar</translation>
    </message>
    <message>
      <source>Mines expected to have been deployed</source>
      <translation>Número esperado de minas sembradas</translation>
    </message>
    <message>
      <source>Mines expected to remain</source>
      <translation>Minas restantes esperadas</translation>
    </message>
    <message>
      <source>Mines expected to remain: {mean} (95% interval {low:,} to {high:,}). The chance that none remains is {clear}.</source>
      <translation>Minas restantes esperadas: {mean} (intervalo del 95%: de {low:,} a {high:,}). La probabilidad de que no quede ninguna es {clear}.</translation>
    </message>
    <message>
      <source>Mines per km²</source>
      <translation>Minas por km²</translation>
    </message>
    <message>
      <source>Mines remaining</source>
      <translation>Minas restantes</translation>
    </message>
    <message>
      <source>Mines remaining: lower end of the 95% interval</source>
      <translation>Minas restantes: límite inferior del intervalo del 95%</translation>
    </message>
    <message>
      <source>Mines remaining: upper end of the 95% interval</source>
      <translation>Minas restantes: límite superior del intervalo del 95%</translation>
    </message>
    <message>
      <source>Mines: {mines:,}. Clear cells: {clear:,}. Truth: '{truth}'. Methods: {methods}. Other columns: {others}. {rows}</source>
      <translation>Minas: {mines:,}. Celdas sin mina: {clear:,}. Verdad: '{truth}'. Métodos: {methods}. Otras columnas: {others}. {rows}</translation>
    </message>
    <message>
      <source>Minutes for each turn</source>
      <translation>Minutos por giro</translation>
    </message>
    <message>
      <source>Minutes to reach each box</source>
      <translation>Minutos para llegar a cada sector</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>No detectadas</translation>
    </message>
    <message>
      <source>Misses allowed</source>
      <translation>Fallos permitidos</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Faltantes</translation>
    </message>
    <message>
      <source>Mix</source>
      <translation>Mezcla</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Model applies</source>
      <translation>Modelo aplicable</translation>
    </message>
    <message>
      <source>Model comparison</source>
      <translation>Comparación de modelos</translation>
    </message>
    <message>
      <source>Model file</source>
      <translation>Archivo de modelo</translation>
    </message>
    <message>
      <source>Model: {name}.</source>
      <translation>Modelo: {name}.</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>Models and feature sets</source>
      <translation>Modelos y conjuntos de variables</translation>
    </message>
    <message>
      <source>More fields give smaller standard errors.</source>
      <translation>Más campos minados dan errores estándar menores.</translation>
    </message>
    <message>
      <source>More gives steadier figures, and takes longer.</source>
      <translation>Un valor mayor da cifras más estables y tarda más.</translation>
    </message>
    <message>
      <source>More inputs</source>
      <translation>Más entradas</translation>
    </message>
    <message>
      <source>Most legs</source>
      <translation>Máximo de tramos</translation>
    </message>
    <message>
      <source>Most positives for each strategy</source>
      <translation>Máximo de positivos por estrategia</translation>
    </message>
    <message>
      <source>Moves probability away from where a lost object was looked for in vain.</source>
      <translation>Resta probabilidad a los lugares donde se buscó en vano un objeto perdido.</translation>
    </message>
    <message>
      <source>NOMBO</source>
      <translation>NOMBO</translation>
    </message>
    <message>
      <source>Nadir gap, m</source>
      <translation>Zona ciega del nadir, m</translation>
    </message>
    <message>
      <source>Names of the hub layers</source>
      <translation>Nombres de las capas de referencia</translation>
    </message>
    <message>
      <source>Names of the rasters</source>
      <translation>Nombres de los rásteres</translation>
    </message>
    <message>
      <source>Names, separated by commas. By default those of lines or polygons. Rasters, elevation and slope always are.</source>
      <translation>Nombres, separados por comas. Por defecto, las de líneas o polígonos. Los rásteres, la elevación y la pendiente se incluyen siempre.</translation>
    </message>
    <message>
      <source>Navigation error, m</source>
      <translation>Error de navegación, m</translation>
    </message>
    <message>
      <source>Nearest settlement</source>
      <translation>Poblado más cercano</translation>
    </message>
    <message>
      <source>Nearness alone</source>
      <translation>Solo cercanía</translation>
    </message>
    <message>
      <source>Nearness to recorded hazards alone needed {land}.</source>
      <translation>Usando solo la cercanía a peligros registrados se necesitó {land}.</translation>
    </message>
    <message>
      <source>Nearness to the hazards needs a position for each row of the table.</source>
      <translation>La cercanía a los peligros necesita una posición para cada fila de la tabla.</translation>
    </message>
    <message>
      <source>Needed only if it is not called '{field}' or by the paper's name for it.</source>
      <translation>Solo es necesaria si no se llama '{field}' ni como en el artículo.</translation>
    </message>
    <message>
      <source>Needed only if it is not called name, contact or id.</source>
      <translation>Solo es necesaria si no se llama name, contact o id.</translation>
    </message>
    <message>
      <source>Needed only if it is not called truth, mine or target.</source>
      <translation>Solo es necesaria si no se llama truth, mine o target.</translation>
    </message>
    <message>
      <source>Negatives</source>
      <translation>Negativos</translation>
    </message>
    <message>
      <source>Negatives that did not fit</source>
      <translation>Negativos que no cupieron</translation>
    </message>
    <message>
      <source>Neither missed</source>
      <translation>No falló ninguno</translation>
    </message>
    <message>
      <source>Neutralise</source>
      <translation>Neutralizar</translation>
    </message>
    <message>
      <source>Neutralised</source>
      <translation>Neutralizada</translation>
    </message>
    <message>
      <source>New evidence layer</source>
      <translation>Nueva capa de evidencia</translation>
    </message>
    <message>
      <source>New evidence layer…</source>
      <translation>Nueva capa de evidencia…</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>Siguiente paso</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No contact list has a column '{column}'.</source>
      <translation>Ninguna lista de contactos tiene la columna '{column}'.</translation>
    </message>
    <message>
      <source>No contacts were given.</source>
      <translation>No se indicaron contactos.</translation>
    </message>
    <message>
      <source>No false alarm of '{layer}', or too little of the area, lies on the mosaic. Check the CRS.</source>
      <translation>Ninguna falsa alarma de '{layer}' está sobre el mosaico, o lo está una parte demasiado pequeña del área. Revise el SRC.</translation>
    </message>
    <message>
      <source>No feature is selected for '{parameter}'. Select some, or untick 'Selected features only'.</source>
      <translation>No hay ningún objeto seleccionado para '{parameter}'. Seleccione alguno o desmarque 'Solo objetos seleccionados'.</translation>
    </message>
    <message>
      <source>No feature varies among the samples. Check that the covariate layers cover the area.</source>
      <translation>Ninguna variable cambia entre las muestras. Compruebe que las capas de covariables cubran el área.</translation>
    </message>
    <message>
      <source>No hub layer has a field '{field}'.</source>
      <translation>Ninguna capa de referencia tiene el campo '{field}'.</translation>
    </message>
    <message>
      <source>No open or cleared hazard lies in the area. Check the CRS of both layers, and the statuses.</source>
      <translation>No hay ningún peligro abierto ni despejado dentro del área. Revise el SRC de ambas capas y los estados.</translation>
    </message>
    <message>
      <source>No part of the area has been surveyed. The figures rest on the prior, not on a search.</source>
      <translation>No se ha explorado ninguna parte del área. Las cifras se basan en la distribución a priori, no en una búsqueda.</translation>
    </message>
    <message>
      <source>No record</source>
      <translation>Sin registro</translation>
    </message>
    <message>
      <source>No record of '{layer}' lies in the area, but most would with longitude and latitude swapped, another sign or the next UTM zone. Mend its coordinates or its CRS ({crs}), or give the records of this area.</source>
      <translation>Ningún registro de '{layer}' está en el área, pero la mayoría lo estaría con la longitud y la latitud intercambiadas, con otro signo o en el huso UTM contiguo. Corrija sus coordenadas o su SRC ({crs}), o indique los registros de esta área.</translation>
    </message>
    <message>
      <source>No record of '{layer}' lies in the area: the nearest is about {distance:,.0f} km away. Check its CRS ({crs}), its UTM zone and the order of its coordinates.</source>
      <translation>Ningún registro de '{layer}' está en el área: el más cercano queda a unos {distance:,.0f} km. Revise su SRC ({crs}), su huso UTM y el orden de sus coordenadas.</translation>
    </message>
    <message>
      <source>No route keeps {margin:g} m from water that is unknown or not surveyed, {reach:g} m from identified mines, and out of the no-go areas. Survey a wider lane, or allow unsurveyed water.</source>
      <translation>Ninguna ruta se mantiene a {margin:g} m de aguas desconocidas o sin explorar, a {reach:g} m de las minas identificadas y fuera de las zonas prohibidas. Explore un canal más ancho o permita aguas sin explorar.</translation>
    </message>
    <message>
      <source>No scored land is left once the recorded, released and excluded land is taken out.</source>
      <translation>No queda terreno puntuado al quitar el terreno registrado, liberado y excluido.</translation>
    </message>
    <message>
      <source>No second attack despite an intact mine</source>
      <translation>Sin segundo ataque pese a una mina intacta</translation>
    </message>
    <message>
      <source>No second attack despite no explosion</source>
      <translation>Sin segundo ataque pese a no haber explosión</translation>
    </message>
    <message>
      <source>No track of '{layer}' runs straight for {length:,.5g} m, which is half the sonar's reach. The tracks are too short for this swath, or all turns, or their positions are too noisy.</source>
      <translation>Ninguna trayectoria de '{layer}' sigue recta durante {length:,.5g} m, la mitad del alcance del sonar. Las trayectorias son demasiado cortas para este barrido, son solo giros o sus posiciones tienen demasiado ruido.</translation>
    </message>
    <message>
      <source>No track would add anything. Undiscovered mines still expected: {total}.</source>
      <translation>Ninguna trayectoria añadiría nada. Minas no descubiertas que aún se esperan: {total}.</translation>
    </message>
    <message>
      <source>No vector layer has a field '{field}'.</source>
      <translation>Ninguna capa vectorial tiene el campo '{field}'.</translation>
    </message>
    <message>
      <source>No-go areas</source>
      <translation>Zonas prohibidas</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>N.º</translation>
    </message>
    <message>
      <source>No. A low score cannot be relied on here.</source>
      <translation>No. Aquí no se puede confiar en un puntaje bajo.</translation>
    </message>
    <message>
      <source>NoData and 0 mean not surveyed.</source>
      <translation>NoData y 0 significan sin explorar.</translation>
    </message>
    <message>
      <source>None remains</source>
      <translation>No queda ninguna</translation>
    </message>
    <message>
      <source>None stands out.</source>
      <translation>Nada destaca.</translation>
    </message>
    <message>
      <source>Not assessed</source>
      <translation>No evaluado</translation>
    </message>
    <message>
      <source>Not in the plan</source>
      <translation>Fuera del plan</translation>
    </message>
    <message>
      <source>Not needed: the model names its fields.</source>
      <translation>No es necesario: el modelo nombra sus campos.</translation>
    </message>
    <message>
      <source>Not recorded</source>
      <translation>No registrado</translation>
    </message>
    <message>
      <source>Not surveyed</source>
      <translation>Sin explorar</translation>
    </message>
    <message>
      <source>Not surveyed: {area} km², or {share} of the area. The total includes {like_rest} mines there, at the density of the surveyed part. At the prior's mean density it would be {by_prior}.</source>
      <translation>Sin explorar: {area} km², es decir, {share} del área. El total incluye allí {like_rest} minas, con la densidad de la parte explorada. Con la densidad media a priori serían {by_prior}.</translation>
    </message>
    <message>
      <source>Nothing in '{layer}' is like the seabed that the mapping was learnt on.</source>
      <translation>Nada en '{layer}' se parece al fondo marino del que aprendió el modelo de calibración.</translation>
    </message>
    <message>
      <source>Number expected to be found</source>
      <translation>Número que se espera encontrar</translation>
    </message>
    <message>
      <source>Number of fields</source>
      <translation>Número de campos minados</translation>
    </message>
    <message>
      <source>Number of positives</source>
      <translation>Número de positivos</translation>
    </message>
    <message>
      <source>Of a lost object, on any scale, or from 'Map remaining mines'.</source>
      <translation>De un objeto perdido, en cualquier escala, o de 'Mapear minas restantes'.</translation>
    </message>
    <message>
      <source>Of the made-up seabed. It is not used with a p_DC raster.</source>
      <translation>Del fondo marino ficticio. No se usa con un ráster de p_DC.</translation>
    </message>
    <message>
      <source>Of the output, unless it takes the grid of a raster.</source>
      <translation>De la salida, salvo que tome la cuadrícula de un ráster.</translation>
    </message>
    <message>
      <source>Off the map, so not assessed</source>
      <translation>Fuera del mapa y, por tanto, no evaluado</translation>
    </message>
    <message>
      <source>On held-out land</source>
      <translation>En terreno de validación</translation>
    </message>
    <message>
      <source>On held-out land, surveying the best-scored {land} reached {target:.0%} of the hazard (95% interval {low} to {high}). The AUC was {auc:.2f}.</source>
      <translation>En el terreno de validación, al estudiar el {land} de mayor puntaje se alcanzó el {target:.0%} del peligro (intervalo del 95%: de {low} a {high}). El AUC fue {auc:.2f}.</translation>
    </message>
    <message>
      <source>On held-out seabed the mapping did no better than a constant p_DC. Do not rely on how it varies.</source>
      <translation>En el fondo de validación, el modelo de calibración no fue mejor que una p_DC constante. No confíe en sus variaciones.</translation>
    </message>
    <message>
      <source>On the map</source>
      <translation>En el mapa</translation>
    </message>
    <message>
      <source>On {share} of the map a low score cannot be relied on, and is classed as not assessed. That land is unlike what the model learnt from, lacks covariates, or has no records.</source>
      <translation>En {share} del mapa no se puede confiar en un puntaje bajo, y se clasifica como no evaluado. Ese terreno es distinto de aquel del que aprendió el modelo, carece de covariables o no tiene registros.</translation>
    </message>
    <message>
      <source>One HTML file with each estimate and a chart of them.</source>
      <translation>Un archivo HTML con cada estimación y un gráfico de todas.</translation>
    </message>
    <message>
      <source>One HTML file with the flags, the correlation matrix and the box plots.</source>
      <translation>Un archivo HTML con los avisos, la matriz de correlación y los diagramas de caja.</translation>
    </message>
    <message>
      <source>One HTML file with the held-out calibration and the map.</source>
      <translation>Un archivo HTML con la calibración en validación y el mapa.</translation>
    </message>
    <message>
      <source>One HTML file with the map, totals, distributions, contacts by risk, inputs and parameters.</source>
      <translation>Un archivo HTML con el mapa, los totales, las distribuciones, los contactos por riesgo, las entradas y los parámetros.</translation>
    </message>
    <message>
      <source>One HTML file with the result and a chart.</source>
      <translation>Un archivo HTML con el resultado y un gráfico.</translation>
    </message>
    <message>
      <source>One HTML file with the scores beside the published ones.</source>
      <translation>Un archivo HTML con los puntajes junto a los publicados.</translation>
    </message>
    <message>
      <source>One HTML file with the skill on held-out land, the map, the classes, what the model leans on, and the inputs.</source>
      <translation>Un archivo HTML con el desempeño en terreno de validación, el mapa, las clases, en qué se apoya el modelo y las entradas.</translation>
    </message>
    <message>
      <source>One HTML file with the skill on held-out land, what the model leans on, and the inputs.</source>
      <translation>Un archivo HTML con el desempeño en terreno de validación, en qué se apoya el modelo y las entradas.</translation>
    </message>
    <message>
      <source>One HTML file with the success curve, the map and the boxes.</source>
      <translation>Un archivo HTML con la curva de éxito, el mapa y los sectores.</translation>
    </message>
    <message>
      <source>One HTML file with the tables and ROC curves.</source>
      <translation>Un archivo HTML con las tablas y las curvas ROC.</translation>
    </message>
    <message>
      <source>One for each layer, in order, on any scale. By default they are equal.</source>
      <translation>Uno por capa, en orden, en cualquier escala. Por defecto son iguales.</translation>
    </message>
    <message>
      <source>One for each p_DC, in the same order, or none.</source>
      <translation>Uno por cada p_DC, en el mismo orden, o ninguno.</translation>
    </message>
    <message>
      <source>One line, with the fields of 'Route risk'. Save it as GPX for a plotter.</source>
      <translation>Una línea, con los campos de 'Riesgo de ruta'. Guárdela como GPX para un plóter.</translation>
    </message>
    <message>
      <source>One lost object</source>
      <translation>Un objeto perdido</translation>
    </message>
    <message>
      <source>Only the first missed</source>
      <translation>Solo falló el primero</translation>
    </message>
    <message>
      <source>Only the second missed</source>
      <translation>Solo falló el segundo</translation>
    </message>
    <message>
      <source>Only {area:g} km² of the budget could be placed: no more land is free.</source>
      <translation>Solo se pudieron asignar {area:g} km² del presupuesto: no queda más terreno por asignar.</translation>
    </message>
    <message>
      <source>Open a model in the designer</source>
      <translation>Abrir un modelo en el diseñador</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Orden</translation>
    </message>
    <message>
      <source>Other land to leave out</source>
      <translation>Otro terreno a excluir</translation>
    </message>
    <message>
      <source>Other object identified as a mine</source>
      <translation>Otro objeto identificado como mina</translation>
    </message>
    <message>
      <source>Otherwise what they cover beyond it is left out, and the log gives their length there.</source>
      <translation>Si no, se omite lo que cubren fuera de ella, y el registro indica su longitud allí.</translation>
    </message>
    <message>
      <source>Over the ground, along the tracks.</source>
      <translation>Sobre el fondo, a lo largo de las trayectorias.</translation>
    </message>
    <message>
      <source>PESOS multiplies the density by the area, which ignores how many mines have been seen.</source>
      <translation>PESOS multiplica la densidad por el área, lo que ignora cuántas minas se han visto.</translation>
    </message>
    <message>
      <source>PESOS,Bayes Global,Bayes Net,estimator,compare</source>
      <translation>PESOS,Bayes Global,Bayes Net,estimador,comparar</translation>
    </message>
    <message>
      <source>Pairs of contacts within {distance:g} m: {count:,}, the closest first. Each contact counts as an object of its own. Merge any that are one object reported twice.</source>
      <translation>Pares de contactos a {distance:g} m o menos: {count:,}, primero los más cercanos. Cada contacto cuenta como un objeto distinto. Fusione los que sean un mismo objeto reportado dos veces.</translation>
    </message>
    <message>
      <source>Pairs of methods</source>
      <translation>Pares de métodos</translation>
    </message>
    <message>
      <source>Pearson's r for each pair of numeric features.</source>
      <translation>La r de Pearson de cada par de variables numéricas.</translation>
    </message>
    <message>
      <source>People count within, m</source>
      <translation>Radio de población, m</translation>
    </message>
    <message>
      <source>People in each pixel or km². Land near them ranks higher.</source>
      <translation>Personas por píxel o por km². El terreno cercano a ellas recibe más prioridad.</translation>
    </message>
    <message>
      <source>Picks compact, ranked areas to survey first, within a budget.</source>
      <translation>Elige áreas compactas y ordenadas para estudiar primero, dentro de un presupuesto.</translation>
    </message>
    <message>
      <source>Pixel size, m</source>
      <translation>Tamaño de píxel, m</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lugar</translation>
    </message>
    <message>
      <source>Plain data that any QGIS with MineRisk can score with. If it uses nearness, it holds the positions of the recorded hazards.</source>
      <translation>Datos simples con los que puede puntuar cualquier QGIS con MineRisk. Si usa la cercanía, contiene las posiciones de los peligros registrados.</translation>
    </message>
    <message>
      <source>Plain data, to apply to further mosaics.</source>
      <translation>Datos simples, para aplicar a otros mosaicos.</translation>
    </message>
    <message>
      <source>Plan a search</source>
      <translation>Planificar una búsqueda</translation>
    </message>
    <message>
      <source>Plan a search, and update as if it failed</source>
      <translation>Planificar una búsqueda y actualizar como si fallara</translation>
    </message>
    <message>
      <source>Planned tracks</source>
      <translation>Trayectorias planificadas</translation>
    </message>
    <message>
      <source>Plans a search for one lost object, works out what its tracks cover, and updates the map as if nothing were found. Run it again on that map to plan the search after it.</source>
      <translation>Planifica la búsqueda de un objeto perdido, calcula qué cubren sus trayectorias y actualiza el mapa como si no se encontrara nada. Vuelva a ejecutarlo sobre ese mapa para planificar la búsqueda siguiente.</translation>
    </message>
    <message>
      <source>Point layers, CSV files or spreadsheets, with a row for each contact.</source>
      <translation>Capas de puntos, archivos CSV u hojas de cálculo, con una fila por contacto.</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Points in the CRS of the area.</source>
      <translation>Puntos en el SRC del área.</translation>
    </message>
    <message>
      <source>Polygons or points of suspected or confirmed hazards, or of incidents.</source>
      <translation>Polígonos o puntos de áreas peligrosas sospechosas o confirmadas, o de incidentes.</translation>
    </message>
    <message>
      <source>Polygons with their rank, area, score, reasons and nearest settlement.</source>
      <translation>Polígonos con su puesto, área, puntaje, motivos y poblado más cercano.</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>Población</translation>
    </message>
    <message>
      <source>Population density, land cover and the like. Each gives the value or the class in its first band.</source>
      <translation>Densidad de población, cobertura del suelo y similares. Cada uno aporta el valor o la clase de su primera banda.</translation>
    </message>
    <message>
      <source>Position error, m</source>
      <translation>Error de posición, m</translation>
    </message>
    <message>
      <source>Positives</source>
      <translation>Positivos</translation>
    </message>
    <message>
      <source>Positives in each hazard</source>
      <translation>Positivos en cada peligro</translation>
    </message>
    <message>
      <source>Positives in proportion to area</source>
      <translation>Positivos en proporción al área</translation>
    </message>
    <message>
      <source>Posterior</source>
      <translation>A posteriori</translation>
    </message>
    <message>
      <source>Posterior mean of the rate</source>
      <translation>Media a posteriori de la tasa</translation>
    </message>
    <message>
      <source>Predict risk</source>
      <translation>Predecir riesgo</translation>
    </message>
    <message>
      <source>Print layout</source>
      <translation>Composición</translation>
    </message>
    <message>
      <source>Prior weights</source>
      <translation>Pesos a priori</translation>
    </message>
    <message>
      <source>Prior α</source>
      <translation>α a priori</translation>
    </message>
    <message>
      <source>Prior β</source>
      <translation>β a priori</translation>
    </message>
    <message>
      <source>Priorities</source>
      <translation>Prioridades</translation>
    </message>
    <message>
      <source>Priority areas</source>
      <translation>Áreas prioritarias</translation>
    </message>
    <message>
      <source>Priority {rank}</source>
      <translation>Prioridad {rank}</translation>
    </message>
    <message>
      <source>Probability B</source>
      <translation>Probabilidad B</translation>
    </message>
    <message>
      <source>Probability density</source>
      <translation>Densidad de probabilidad</translation>
    </message>
    <message>
      <source>Probability map</source>
      <translation>Mapa de probabilidad</translation>
    </message>
    <message>
      <source>Probability of detection</source>
      <translation>Probabilidad de detección</translation>
    </message>
    <message>
      <source>Probability of detection and classification (p_DC)</source>
      <translation>Probabilidad de detección y clasificación (p_DC)</translation>
    </message>
    <message>
      <source>Probability of detection everywhere</source>
      <translation>Probabilidad de detección en toda el área</translation>
    </message>
    <message>
      <source>Probability of each number</source>
      <translation>Probabilidad de cada número</translation>
    </message>
    <message>
      <source>Probability of false alarm (p_FA)</source>
      <translation>Probabilidad de falsa alarma (p_FA)</translation>
    </message>
    <message>
      <source>Probability that a mine remains</source>
      <translation>Probabilidad de que quede una mina</translation>
    </message>
    <message>
      <source>Probability that no mine remains</source>
      <translation>Probabilidad de que no quede ninguna mina</translation>
    </message>
    <message>
      <source>Published recipe ({model})</source>
      <translation>Método publicado ({model})</translation>
    </message>
    <message>
      <source>QGIS cannot read line {line} of '{table}', and leaves it out of the layer. Mend its position or quotation marks, or give the file itself as the input.</source>
      <translation>QGIS no puede leer la línea {line} de '{table}' y la omite de la capa. Corrija su posición o sus comillas, o use el propio archivo como entrada.</translation>
    </message>
    <message>
      <source>QGIS has no data provider named '{provider}'.</source>
      <translation>QGIS no tiene ningún proveedor de datos llamado '{provider}'.</translation>
    </message>
    <message>
      <source>ROC curves</source>
      <translation>Curvas ROC</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Al azar</translation>
    </message>
    <message>
      <source>Random forest</source>
      <translation>Bosque aleatorio</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Semilla aleatoria</translation>
    </message>
    <message>
      <source>Random split, which flatters</source>
      <translation>Partición aleatoria, que exagera el desempeño</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Ranks boxes to search within a budget, with their tracks and chance of success.</source>
      <translation>Ordena los sectores donde buscar dentro de un presupuesto, con sus trayectorias y su probabilidad de éxito.</translation>
    </message>
    <message>
      <source>Rasters</source>
      <translation>Rásteres</translation>
    </message>
    <message>
      <source>Rasters, and layers of points, lines or polygons.</source>
      <translation>Rásteres y capas de puntos, líneas o polígonos.</translation>
    </message>
    <message>
      <source>Rate that is exceeded with the confidence</source>
      <translation>Tasa que se supera con la confianza dada</translation>
    </message>
    <message>
      <source>Rate to be shown</source>
      <translation>Tasa a demostrar</translation>
    </message>
    <message>
      <source>Reads a trial in which several methods went over the same ground: a row for each cell, a column that says whether it held a mine, and a column for each method that says whether it gave an alarm.</source>
      <translation>Lee una prueba en la que varios métodos recorrieron el mismo terreno: una fila por celda, una columna que indica si contenía una mina y una columna por método que indica si dio alarma.</translation>
    </message>
    <message>
      <source>Reads the contact lists of several sorties and systems into the one layer that 'Map remaining mines' takes. With no input, the layer is empty and ready to digitise into.</source>
      <translation>Reúne las listas de contactos de varias misiones y sistemas en la única capa que usa 'Mapear minas restantes'. Sin entradas, la capa queda vacía y lista para digitalizar.</translation>
    </message>
    <message>
      <source>Reasons</source>
      <translation>Motivos</translation>
    </message>
    <message>
      <source>Rebuilds the model's features from the covariate layers, which it finds by name, and scores the centre of every cell that the area reaches into. The next step is 'Classify risk'.</source>
      <translation>Reconstruye las variables del modelo a partir de las capas de covariables, que busca por nombre, y puntúa el centro de cada celda a la que llega el área. El siguiente paso es 'Clasificar riesgo'.</translation>
    </message>
    <message>
      <source>Record evidence</source>
      <translation>Registrar evidencia</translation>
    </message>
    <message>
      <source>Recorded hazard</source>
      <translation>Peligro registrado</translation>
    </message>
    <message>
      <source>Recorded hazards</source>
      <translation>Peligros registrados</translation>
    </message>
    <message>
      <source>Recorded hazards around</source>
      <translation>Peligros registrados alrededor</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Registros</translation>
    </message>
    <message>
      <source>Records cover</source>
      <translation>Área de registros</translation>
    </message>
    <message>
      <source>Records: {open:,} open, {cleared:,} cleared, {cancelled:,} cancelled (not learnt from), and {empty:,} surveyed and found empty.</source>
      <translation>Registros: {open:,} abiertos, {cleared:,} despejados, {cancelled:,} cancelados (no se aprende de ellos) y {empty:,} estudiados sin hallazgos.</translation>
    </message>
    <message>
      <source>Released by clearance</source>
      <translation>Liberado por despeje</translation>
    </message>
    <message>
      <source>Relief around</source>
      <translation>Relieve alrededor</translation>
    </message>
    <message>
      <source>Remaining mines</source>
      <translation>Minas restantes</translation>
    </message>
    <message>
      <source>Remains</source>
      <translation>Queda mina</translation>
    </message>
    <message>
      <source>Remarks</source>
      <translation>Observaciones</translation>
    </message>
    <message>
      <source>Remove the filter on '{layer}' first, or the new layer would lack the contacts that it hides.</source>
      <translation>Quite primero el filtro de '{layer}'; si no, a la nueva capa le faltarían los contactos que oculta.</translation>
    </message>
    <message>
      <source>Rename the columns, or add the table to the project as a delimited text layer.</source>
      <translation>Cambie el nombre de las columnas o añada la tabla al proyecto como capa de texto delimitado.</translation>
    </message>
    <message>
      <source>Rename the columns, or choose them in the parameters (X_FIELD and Y_FIELD).</source>
      <translation>Cambie el nombre de las columnas o elíjalas en los parámetros (X_FIELD e Y_FIELD).</translation>
    </message>
    <message>
      <source>Repeats the study of Hammond, Midtgaard and Connors (2021), whose design the defaults are: the MSE and bias of each estimate of the mines deployed, win counts, Wilcoxon tests, and the effect of a wrong eW.</source>
      <translation>Repite el estudio de Hammond, Midtgaard y Connors (2021), cuyo diseño dan los valores por defecto: el MSE y el sesgo de cada estimación de las minas sembradas, el número de victorias, las pruebas de Wilcoxon y el efecto de un eW incorrecto.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Reports from different lists within this ground distance are one contact. Without it, nothing is merged.</source>
      <translation>Los reportes de listas distintas dentro de esta distancia sobre el terreno son un solo contacto. Sin ella no se fusiona nada.</translation>
    </message>
    <message>
      <source>Reports read: {reports}. Contacts: {contacts}.</source>
      <translation>Reportes leídos: {reports}. Contactos: {contacts}.</translation>
    </message>
    <message>
      <source>Reruns the published experiments on your own records.</source>
      <translation>Repite los experimentos publicados con sus propios registros.</translation>
    </message>
    <message>
      <source>Rest of hazard cells</source>
      <translation>Resto de celdas con peligro</translation>
    </message>
    <message>
      <source>Risk</source>
      <translation>Riesgo</translation>
    </message>
    <message>
      <source>Risk classes</source>
      <translation>Clases de riesgo</translation>
    </message>
    <message>
      <source>Risk of the route</source>
      <translation>Riesgo de la ruta</translation>
    </message>
    <message>
      <source>Risk of the straight line</source>
      <translation>Riesgo de la línea recta</translation>
    </message>
    <message>
      <source>Risk that is worth a further km</source>
      <translation>Riesgo que justifica un km más</translation>
    </message>
    <message>
      <source>Roads, rivers, front lines, settlements and the like. Each gives the ground distance to its nearest feature.</source>
      <translation>Vías, ríos, líneas de frente, poblados y similares. Cada una aporta la distancia sobre el terreno a su objeto espacial más cercano.</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>Ruta</translation>
    </message>
    <message>
      <source>Route '{name}' of '{layer}' is not a line.</source>
      <translation>La ruta '{name}' de '{layer}' no es una línea.</translation>
    </message>
    <message>
      <source>Route '{name}' passes within reach of identified mines: {mines}.</source>
      <translation>La ruta '{name}' pasa al alcance de minas identificadas: {mines}.</translation>
    </message>
    <message>
      <source>Route '{name}': risk {risk}.</source>
      <translation>Ruta '{name}': riesgo {risk}.</translation>
    </message>
    <message>
      <source>Route risk</source>
      <translation>Riesgo de ruta</translation>
    </message>
    <message>
      <source>Route {number}</source>
      <translation>Ruta {number}</translation>
    </message>
    <message>
      <source>Route {number}, planned</source>
      <translation>Ruta {number}, planificada</translation>
    </message>
    <message>
      <source>Routes</source>
      <translation>Rutas</translation>
    </message>
    <message>
      <source>Routes with their risk</source>
      <translation>Rutas con su riesgo</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecutar</translation>
    </message>
    <message>
      <source>Safest route</source>
      <translation>Ruta más segura</translation>
    </message>
    <message>
      <source>Sample hazards</source>
      <translation>Muestrear peligros</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>Muestras</translation>
    </message>
    <message>
      <source>Samples by kind: {counts}.</source>
      <translation>Muestras por tipo: {counts}.</translation>
    </message>
    <message>
      <source>Samples, or any places to score. A line or polygon is measured at one point of it.</source>
      <translation>Muestras, o cualquier lugar que se quiera puntuar. Una línea o un polígono se mide en uno de sus puntos.</translation>
    </message>
    <message>
      <source>Sampling strategy</source>
      <translation>Estrategia de muestreo</translation>
    </message>
    <message>
      <source>Sand with patches of rough ground</source>
      <translation>Arena con parches de fondo irregular</translation>
    </message>
    <message>
      <source>Save classes…</source>
      <translation>Guardar clases…</translation>
    </message>
    <message>
      <source>Save edits</source>
      <translation>Guardar cambios</translation>
    </message>
    <message>
      <source>Save the classes</source>
      <translation>Guardar las clases</translation>
    </message>
    <message>
      <source>Says what a trial shows of a method's detection rate.</source>
      <translation>Indica qué demuestra una prueba sobre la tasa de detección de un método.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntaje</translation>
    </message>
    <message>
      <source>Score points</source>
      <translation>Puntuar puntos</translation>
    </message>
    <message>
      <source>Score raster</source>
      <translation>Ráster de puntajes</translation>
    </message>
    <message>
      <source>Scored points</source>
      <translation>Puntos con puntaje</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntajes</translation>
    </message>
    <message>
      <source>Scores every cell of an area with a saved model.</source>
      <translation>Puntúa cada celda de un área con un modelo guardado.</translation>
    </message>
    <message>
      <source>Scores every estimator on simulated minefields whose truth is known.</source>
      <translation>Puntúa cada estimador en campos minados simulados cuya situación real se conoce.</translation>
    </message>
    <message>
      <source>Scores in each field</source>
      <translation>Puntajes en cada campo minado</translation>
    </message>
    <message>
      <source>Search boxes</source>
      <translation>Sectores de búsqueda</translation>
    </message>
    <message>
      <source>Search plan</source>
      <translation>Plan de búsqueda</translation>
    </message>
    <message>
      <source>Second charge</source>
      <translation>Segunda carga</translation>
    </message>
    <message>
      <source>Second charge fired</source>
      <translation>Segunda carga detonada</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <source>Seen intact</source>
      <translation>Vista intacta</translation>
    </message>
    <message>
      <source>Selected features only</source>
      <translation>Solo objetos seleccionados</translation>
    </message>
    <message>
      <source>Separated by commas. Without a choice, the other columns of yes and no are the methods. The run stops if one of them may be a condition, such as 'Buried'.</source>
      <translation>Separadas por comas. Si no se eligen, las demás columnas de sí y no son los métodos. La ejecución se detiene si alguna puede ser una condición, como 'Buried'.</translation>
    </message>
    <message>
      <source>Set this only if the density is known. Otherwise it is estimated, which gives honest intervals.</source>
      <translation>Fíjela solo si se conoce la densidad. Si no, se estima, lo que da intervalos realistas.</translation>
    </message>
    <message>
      <source>Settlement name field</source>
      <translation>Campo de nombre del poblado</translation>
    </message>
    <message>
      <source>Settlements</source>
      <translation>Poblados</translation>
    </message>
    <message>
      <source>Several columns could hold the position: {columns}.</source>
      <translation>Varias columnas podrían contener la posición: {columns}.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <source>Share found</source>
      <translation>Proporción encontrada</translation>
    </message>
    <message>
      <source>Share found so far</source>
      <translation>Proporción encontrada acumulada</translation>
    </message>
    <message>
      <source>Share of fields in which the exact 95% interval held the truth</source>
      <translation>Proporción de campos minados en que el intervalo exacto del 95% incluyó el valor real</translation>
    </message>
    <message>
      <source>Share of held-out land to survey to reach 80% of its hazard</source>
      <translation>Proporción del terreno de validación a estudiar para alcanzar el 80% de su peligro</translation>
    </message>
    <message>
      <source>Share of land to survey by nearness to hazards alone</source>
      <translation>Proporción de terreno a estudiar usando solo la cercanía a peligros</translation>
    </message>
    <message>
      <source>Share of mines that no sonar can find</source>
      <translation>Proporción de minas que ningún sonar puede encontrar</translation>
    </message>
    <message>
      <source>Share of mines that the search would detect and classify</source>
      <translation>Proporción de minas que la búsqueda detectaría y clasificaría</translation>
    </message>
    <message>
      <source>Share of the area that is not surveyed</source>
      <translation>Proporción del área sin explorar</translation>
    </message>
    <message>
      <source>Share of the map where the model applies</source>
      <translation>Proporción del mapa donde el modelo es aplicable</translation>
    </message>
    <message>
      <source>Share of the mosaic that is unlike the seabed of any target</source>
      <translation>Proporción del mosaico que no se parece al fondo de ningún objetivo</translation>
    </message>
    <message>
      <source>Share of the targets detected</source>
      <translation>Proporción de objetivos detectados</translation>
    </message>
    <message>
      <source>Share surveyed</source>
      <translation>Proporción explorada</translation>
    </message>
    <message>
      <source>Shares of the held-out land, and of its hazard:
{classes}</source>
      <translation>Proporciones del terreno de validación y de su peligro:
{classes}</translation>
    </message>
    <message>
      <source>Side of held-out blocks, m</source>
      <translation>Lado de los bloques de validación, m</translation>
    </message>
    <message>
      <source>Simulate a mine hunt</source>
      <translation>Simular una caza de minas</translation>
    </message>
    <message>
      <source>Simulated evidence</source>
      <translation>Evidencia simulada</translation>
    </message>
    <message>
      <source>Simulated p_DC</source>
      <translation>p_DC simulada</translation>
    </message>
    <message>
      <source>Simulated p_FA</source>
      <translation>p_FA simulada</translation>
    </message>
    <message>
      <source>Simulation study</source>
      <translation>Estudio de simulación</translation>
    </message>
    <message>
      <source>Size of each area, km²</source>
      <translation>Tamaño de cada área, km²</translation>
    </message>
    <message>
      <source>Skill is measured on held-out land, so the table needs positions, or a group field with at least two groups.</source>
      <translation>El desempeño se mide en terreno de validación, así que la tabla necesita posiciones o un campo de grupo con al menos dos grupos.</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Pendiente</translation>
    </message>
    <message>
      <source>Some contacts look like duplicates, such as '{first}' and '{second}', {distance:.0f} m apart. Each counts as an object of its own, so the mines may be overstated. Join the lists in 'Create evidence layer' with a merge radius.</source>
      <translation>Algunos contactos parecen duplicados, como '{first}' y '{second}', a {distance:.0f} m entre sí. Cada uno cuenta como un objeto distinto, así que las minas pueden estar sobrestimadas. Una las listas en 'Crear capa de evidencia' con un radio de fusión.</translation>
    </message>
    <message>
      <source>Sonar mosaic</source>
      <translation>Mosaico de sonar</translation>
    </message>
    <message>
      <source>Sonar performance</source>
      <translation>Rendimiento del sonar</translation>
    </message>
    <message>
      <source>Speed, knots</source>
      <translation>Velocidad, nudos</translation>
    </message>
    <message>
      <source>Spread field</source>
      <translation>Campo de dispersión</translation>
    </message>
    <message>
      <source>Spreads, m</source>
      <translation>Dispersiones, m</translation>
    </message>
    <message>
      <source>Squared error of the mean</source>
      <translation>Error cuadrático de la media</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Status field</source>
      <translation>Campo de estado</translation>
    </message>
    <message>
      <source>Status values are given, but no status field. Choose the field that holds them.</source>
      <translation>Se indicaron valores de estado, pero no un campo de estado. Elija el campo que los contiene.</translation>
    </message>
    <message>
      <source>Statuses that mean cancelled</source>
      <translation>Estados que significan cancelado</translation>
    </message>
    <message>
      <source>Statuses that mean cleared</source>
      <translation>Estados que significan despejado</translation>
    </message>
    <message>
      <source>Statuses that mean open</source>
      <translation>Estados que significan abierto</translation>
    </message>
    <message>
      <source>Stray fixes and jumps in a logged track cover nothing, and the log counts them.</source>
      <translation>Las posiciones erróneas y los saltos de una trayectoria registrada no cubren nada, y el registro los cuenta.</translation>
    </message>
    <message>
      <source>Stray fixes left out: {strays:,}. Gaps or jumps in the positions, across which nothing is covered: {cuts:,}. If long legs beside logged fixes were really surveyed, add vertices with 'Densify by interval'.</source>
      <translation>Posiciones erróneas omitidas: {strays:,}. Huecos o saltos en las posiciones, en los que no se cubre nada: {cuts:,}. Si los tramos largos junto a posiciones registradas se exploraron de verdad, añada vértices con 'Densificar por intervalo'.</translation>
    </message>
    <message>
      <source>Study area name field</source>
      <translation>Campo de nombre del área de análisis</translation>
    </message>
    <message>
      <source>Study areas</source>
      <translation>Áreas de análisis</translation>
    </message>
    <message>
      <source>Study areas need a position for each row of the table.</source>
      <translation>Las áreas de análisis necesitan una posición para cada fila de la tabla.</translation>
    </message>
    <message>
      <source>Success against effort</source>
      <translation>Éxito frente a esfuerzo</translation>
    </message>
    <message>
      <source>Success of an even search for as long</source>
      <translation>Éxito de una búsqueda uniforme de igual duración</translation>
    </message>
    <message>
      <source>Success of the best plan cell by cell</source>
      <translation>Éxito del mejor plan celda por celda</translation>
    </message>
    <message>
      <source>Such as buried ones. The result is lowered by that share, and remembers it: whatever it is later combined with is lowered too, and nothing twice. Of several shares the highest counts.</source>
      <translation>Como las enterradas. El resultado se reduce en esa proporción y la recuerda: lo que se combine después con él también se reduce, y nada dos veces. De varias proporciones cuenta la mayor.</translation>
    </message>
    <message>
      <source>Survey budget, km²</source>
      <translation>Presupuesto de estudio, km²</translation>
    </message>
    <message>
      <source>Survey first</source>
      <translation>Estudiar primero</translation>
    </message>
    <message>
      <source>Survey priority</source>
      <translation>Prioridad de estudio</translation>
    </message>
    <message>
      <source>Survey tracks</source>
      <translation>Trayectorias de exploración</translation>
    </message>
    <message>
      <source>Surveyed land where nothing was found</source>
      <translation>Terreno estudiado sin hallazgos</translation>
    </message>
    <message>
      <source>Surviving mine seen intact</source>
      <translation>Mina sobreviviente vista intacta</translation>
    </message>
    <message>
      <source>Suspiciously close pairs</source>
      <translation>Pares sospechosamente cercanos</translation>
    </message>
    <message>
      <source>Swath width A, m</source>
      <translation>Ancho de barrido A, m</translation>
    </message>
    <message>
      <source>Take the grid of</source>
      <translation>Tomar la cuadrícula de</translation>
    </message>
    <message>
      <source>Takes the inputs of 'Map remaining mines', and gives the distribution of the number of mines deployed by Bayes Net as published, Bayes Global, Bayes Global+, PESOS and MineRisk's exact method.</source>
      <translation>Toma las entradas de 'Mapear minas restantes' y da la distribución del número de minas sembradas según Bayes Net tal como se publicó, Bayes Global, Bayes Global+, PESOS y el método exacto de MineRisk.</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>Objetivos</translation>
    </message>
    <message>
      <source>Targets needed</source>
      <translation>Objetivos necesarios</translation>
    </message>
    <message>
      <source>Targets: {used:,}, of which {found:,} detected. Left out, as not on the mosaic: {off:,}.</source>
      <translation>Objetivos: {used:,}; de ellos, {found:,} detectados. Omitidos por no estar en el mosaico: {off:,}.</translation>
    </message>
    <message>
      <source>Tell from the raster</source>
      <translation>Deducir del ráster</translation>
    </message>
    <message>
      <source>Texture is measured in a square this wide, of at least seven cells, and in one three times as wide.</source>
      <translation>La textura se mide en un cuadrado de este ancho, de al menos siete celdas, y en otro tres veces más ancho.</translation>
    </message>
    <message>
      <source>That detection rate, if the methods were independent</source>
      <translation>Esa tasa de detección, si los métodos fueran independientes</translation>
    </message>
    <message>
      <source>That false alarm rate, if the methods were independent</source>
      <translation>Esa tasa de falsas alarmas, si los métodos fueran independientes</translation>
    </message>
    <message>
      <source>That looks like percent: divide it by 100.</source>
      <translation>Parece un porcentaje: divídalo entre 100.</translation>
    </message>
    <message>
      <source>That would be more than {limit:,} areas. Make them larger, or lower the budget.</source>
      <translation>Serían más de {limit:,} áreas. Hágalas más grandes o reduzca el presupuesto.</translation>
    </message>
    <message>
      <source>That would be {count:,} samples, and the limit is {limit:,}. Ask for fewer.</source>
      <translation>Serían {count:,} muestras, y el límite es {limit:,}. Pida menos.</translation>
    </message>
    <message>
      <source>The CRS of eastings and northings, and of the output. Latitudes and longitudes are read as WGS 84 unless this is another geographic CRS. Without it, the output takes the CRS of the existing layer or the first list.</source>
      <translation>El SRC de las coordenadas este y norte, y de la salida. Las latitudes y longitudes se leen como WGS 84, salvo que este sea otro SRC geográfico. Sin él, la salida toma el SRC de la capa existente o de la primera lista.</translation>
    </message>
    <message>
      <source>The area is done for this sonar: no track would add to the p_DC achieved. That does not make it clear. Undiscovered mines still expected: {total}. Only a better sonar, or one that misses other mines, can gain.</source>
      <translation>El área está agotada para este sonar: ninguna trayectoria aumentaría la p_DC lograda. Eso no significa que esté libre de minas. Minas no descubiertas que aún se esperan: {total}. Solo aportaría un sonar mejor, o uno que pase por alto otras minas.</translation>
    </message>
    <message>
      <source>The area is too small to cover any part of a pixel.</source>
      <translation>El área es demasiado pequeña para cubrir parte alguna de un píxel.</translation>
    </message>
    <message>
      <source>The area that the mines will be mapped in.</source>
      <translation>El área en la que se cartografiarán las minas.</translation>
    </message>
    <message>
      <source>The areas add up to no more than this.</source>
      <translation>Las áreas no suman más que esto.</translation>
    </message>
    <message>
      <source>The areas are where mines are most likely. Their outlines are not paths to walk, and land outside them is not released.</source>
      <translation>Las áreas son donde es más probable que haya minas. Sus contornos no son caminos para transitar, y el terreno fuera de ellas no está liberado.</translation>
    </message>
    <message>
      <source>The average density. The number laid varies by chance.</source>
      <translation>La densidad media. El número de minas sembradas varía al azar.</translation>
    </message>
    <message>
      <source>The band to read, where the raster has several.</source>
      <translation>La banda que se lee, si el ráster tiene varias.</translation>
    </message>
    <message>
      <source>The best cells, with no turns or transits</source>
      <translation>Las mejores celdas, sin giros ni tránsitos</translation>
    </message>
    <message>
      <source>The best combiners</source>
      <translation>Las mejores reglas de combinación</translation>
    </message>
    <message>
      <source>The best of many trials is partly luck, so differences of a few points mean little.</source>
      <translation>El mejor de muchos ensayos se debe en parte a la suerte, así que las diferencias de pocos puntos significan poco.</translation>
    </message>
    <message>
      <source>The boxes</source>
      <translation>Los sectores</translation>
    </message>
    <message>
      <source>The boxes take only {used} of the {budget} hours. No further box that would find anything fits in the rest.</source>
      <translation>Los sectores ocupan solo {used} de las {budget} horas. En el resto no cabe ningún otro sector donde se pudiera encontrar algo.</translation>
    </message>
    <message>
      <source>The budget is smaller than one cell of {area:g} km². Raise it, or make a map with smaller cells.</source>
      <translation>El presupuesto es menor que una celda de {area:g} km². Auméntelo o cree un mapa con celdas más pequeñas.</translation>
    </message>
    <message>
      <source>The budget is too small for a map this large. Raise it, or clip the map first.</source>
      <translation>El presupuesto es demasiado pequeño para un mapa tan grande. Auméntelo o recorte primero el mapa.</translation>
    </message>
    <message>
      <source>The budget, or the water, is too small for a single box. Raise the budget, or narrow the spacing.</source>
      <translation>El presupuesto, o la zona de agua, es demasiado pequeño para un solo sector. Aumente el presupuesto, o reduzca la separación.</translation>
    </message>
    <message>
      <source>The capture curve in the metadata of '{layer}' is damaged.</source>
      <translation>La curva de captura en los metadatos de '{layer}' está dañada.</translation>
    </message>
    <message>
      <source>The cells of a remaining-mine map are independent, and are not scaled to add up to 1.</source>
      <translation>Las celdas de un mapa de minas restantes son independientes y no se escalan para sumar 1.</translation>
    </message>
    <message>
      <source>The chance of detecting a neutralised mine's explosion when watching.</source>
      <translation>La probabilidad de detectar la explosión de una mina neutralizada cuando se observa.</translation>
    </message>
    <message>
      <source>The chance of detection and classification. 0 is not surveyed.</source>
      <translation>La probabilidad de detección y clasificación. 0 significa sin explorar.</translation>
    </message>
    <message>
      <source>The chance of detection and classification. NoData is not surveyed.</source>
      <translation>La probabilidad de detección y clasificación. NoData significa sin explorar.</translation>
    </message>
    <message>
      <source>The chance of each number of remaining mines. The darker ones make up the 95% interval.</source>
      <translation>La probabilidad de cada número de minas restantes. Los más oscuros forman el intervalo del 95%.</translation>
    </message>
    <message>
      <source>The chance of finding a MILCO again to identify it. It affects only simulation.</source>
      <translation>La probabilidad de volver a encontrar un MILCO para identificarlo. Solo afecta a la simulación.</translation>
    </message>
    <message>
      <source>The chance of noticing a neutralised mine's explosion unwatched.</source>
      <translation>La probabilidad de notar la explosión de una mina neutralizada cuando no se observa.</translation>
    </message>
    <message>
      <source>The chance of taking the charge's own blast for a mine's unwatched.</source>
      <translation>La probabilidad de confundir la detonación de la propia carga con la de una mina cuando no se observa.</translation>
    </message>
    <message>
      <source>The chance of taking the charge's own blast for a mine's when watching.</source>
      <translation>La probabilidad de confundir la detonación de la propia carga con la de una mina cuando se observa.</translation>
    </message>
    <message>
      <source>The chance that a charge fired at a mine disables it.</source>
      <translation>La probabilidad de que una carga detonada contra una mina la inutilice.</translation>
    </message>
    <message>
      <source>The chance that a harmless object is called a mine.</source>
      <translation>La probabilidad de que un objeto inofensivo se identifique como mina.</translation>
    </message>
    <message>
      <source>The chance that a mine remains at this contact</source>
      <translation>La probabilidad de que quede una mina en este contacto</translation>
    </message>
    <message>
      <source>The chance that a mine seen intact prompts no second attack.</source>
      <translation>La probabilidad de que una mina vista intacta no dé lugar a un segundo ataque.</translation>
    </message>
    <message>
      <source>The chance that a mine, once inspected, is called a mine.</source>
      <translation>La probabilidad de que una mina, una vez inspeccionada, se identifique como mina.</translation>
    </message>
    <message>
      <source>The chance that a missing explosion prompts no second attack.</source>
      <translation>La probabilidad de que la ausencia de explosión no dé lugar a un segundo ataque.</translation>
    </message>
    <message>
      <source>The chance that another system, or a second attack, finds the mine again.</source>
      <translation>La probabilidad de que otro sistema, o un segundo ataque, vuelva a encontrar la mina.</translation>
    </message>
    <message>
      <source>The chance that it is above {target} is {chance}.</source>
      <translation>La probabilidad de que sea superior a {target} es {chance}.</translation>
    </message>
    <message>
      <source>The chance that one pass finds what lies in its swath. Give this, or one figure for everywhere.</source>
      <translation>La probabilidad de que una pasada encuentre lo que hay en su barrido. Indique esto o una sola cifra para toda el área.</translation>
    </message>
    <message>
      <source>The chance that someone watches an attack, where that is not recorded.</source>
      <translation>La probabilidad de que alguien observe un ataque, cuando eso no está registrado.</translation>
    </message>
    <message>
      <source>The chance that the object lies in each pixel, on any scale.</source>
      <translation>La probabilidad de que el objeto esté en cada píxel, en cualquier escala.</translation>
    </message>
    <message>
      <source>The chance that the object lies in each pixel.</source>
      <translation>La probabilidad de que el objeto esté en cada píxel.</translation>
    </message>
    <message>
      <source>The chance that the search would have found the object there. NoData is not searched. It may have any grid.</source>
      <translation>La probabilidad de que la búsqueda hubiera encontrado allí el objeto. NoData significa que no se buscó. Puede tener cualquier cuadrícula.</translation>
    </message>
    <message>
      <source>The chance that verification reports an intact mine where none is.</source>
      <translation>La probabilidad de que la verificación reporte una mina intacta donde no la hay.</translation>
    </message>
    <message>
      <source>The chance that verification sees a mine that survived the attack.</source>
      <translation>La probabilidad de que la verificación vea una mina que sobrevivió al ataque.</translation>
    </message>
    <message>
      <source>The chance, from 0 to 1, of a MILCO in a pixel of this raster that holds no mine. It may have another grid or CRS than p_DC. Give this or a density of false alarms.</source>
      <translation>La probabilidad, de 0 a 1, de un MILCO en un píxel de este ráster que no contiene ninguna mina. Puede tener una cuadrícula o un SRC distintos de los de p_DC. Indique esto o una densidad de falsas alarmas.</translation>
    </message>
    <message>
      <source>The chance, from 0 to 1, that a mine in a pixel becomes a MILCO. NoData and 0 mean not surveyed.</source>
      <translation>La probabilidad, de 0 a 1, de que una mina en un píxel dé lugar a un MILCO. NoData y 0 significan sin explorar.</translation>
    </message>
    <message>
      <source>The chance, from 0 to 1, that a mine in the swath is detected and classified.</source>
      <translation>La probabilidad, de 0 a 1, de que una mina en la franja de barrido sea detectada y clasificada.</translation>
    </message>
    <message>
      <source>The class thresholds must be four rising numbers between 0 and 1, such as 0.1, 0.2, 0.4, 0.6.</source>
      <translation>Los umbrales de clase deben ser cuatro números crecientes entre 0 y 1, como 0.1, 0.2, 0.4, 0.6.</translation>
    </message>
    <message>
      <source>The classes set the order of survey. None of the five says that land is free of mines.</source>
      <translation>Las clases fijan el orden de estudio. Ninguna de las cinco indica que el terreno esté libre de minas.</translation>
    </message>
    <message>
      <source>The colours of the five classes.</source>
      <translation>Los colores de las cinco clases.</translation>
    </message>
    <message>
      <source>The column 'p_remain' of '{layer}' must hold probabilities from 0 to 1.</source>
      <translation>La columna 'p_remain' de '{layer}' debe contener probabilidades de 0 a 1.</translation>
    </message>
    <message>
      <source>The column '{column}' holds numbers, but also '{value}'. Correct that, or leave it blank.</source>
      <translation>La columna '{column}' contiene números, pero también '{value}'. Corríjalo o déjelo en blanco.</translation>
    </message>
    <message>
      <source>The column '{column}' is the same in every row. Choose the columns of the methods.</source>
      <translation>La columna '{column}' es igual en todas las filas. Elija las columnas de los métodos.</translation>
    </message>
    <message>
      <source>The column '{column}' may count the cells of each row. If it does, choose it as the count (COUNT_FIELD). If not, remove it.</source>
      <translation>La columna '{column}' podría contar las celdas de cada fila. Si es así, elíjala como recuento (COUNT_FIELD). Si no, elimínela.</translation>
    </message>
    <message>
      <source>The column '{column}' of '{table}' needs a number in every row.</source>
      <translation>La columna '{column}' de '{table}' necesita un número en cada fila.</translation>
    </message>
    <message>
      <source>The column '{column}' of '{table}' needs a whole number in every row.</source>
      <translation>La columna '{column}' de '{table}' necesita un número entero en cada fila.</translation>
    </message>
    <message>
      <source>The confusion matrix and rates of each method.</source>
      <translation>La matriz de confusión y las tasas de cada método.</translation>
    </message>
    <message>
      <source>The confusion matrix and rates of each rule, and whether it is among the best.</source>
      <translation>La matriz de confusión y las tasas de cada regla, y si está entre las mejores.</translation>
    </message>
    <message>
      <source>The contacts, with the chance that each is or was a mine (p_mine) and that a mine remains (p_remain).</source>
      <translation>Los contactos, con la probabilidad de que cada uno sea o haya sido una mina (p_mine) y de que quede una mina (p_remain).</translation>
    </message>
    <message>
      <source>The contacts, with what the crew would have recorded.</source>
      <translation>Los contactos, con lo que habría registrado la tripulación.</translation>
    </message>
    <message>
      <source>The coordinates of '{layer}' look like degrees, but its CRS, {crs}, is not in degrees. Assign it the right CRS, such as EPSG:4326.</source>
      <translation>Las coordenadas de '{layer}' parecen grados, pero su SRC, {crs}, no está en grados. Asígnele el SRC correcto, como EPSG:4326.</translation>
    </message>
    <message>
      <source>The counts table would have more than {limit:,} rows. Leave that output out.</source>
      <translation>La tabla de conteos tendría más de {limit:,} filas. Omita esa salida.</translation>
    </message>
    <message>
      <source>The damage radius and position error reach over more than {limit:,} pixels. Use a coarser map.</source>
      <translation>El radio de daño y el error de posición abarcan más de {limit:,} píxeles. Use un mapa de menor resolución.</translation>
    </message>
    <message>
      <source>The darker counts make up the 95% interval. The figures hold only as far as p_DC, p_FA and the sensor parameters are right.</source>
      <translation>Los conteos más oscuros forman el intervalo del 95%. Las cifras solo son válidas en la medida en que p_DC, p_FA y los parámetros de los sensores sean correctos.</translation>
    </message>
    <message>
      <source>The density is above the highest possible density, so no estimator could find it. Raise that.</source>
      <translation>La densidad supera la densidad máxima posible, así que ningún estimador podría hallarla. Aumente esta última.</translation>
    </message>
    <message>
      <source>The density was taken as known: {density} mines per km².</source>
      <translation>La densidad se tomó como conocida: {density} minas por km².</translation>
    </message>
    <message>
      <source>The effort raster is the best plan cell by cell. The boxes and tracks are what a crew can follow, with turns and transits counted. They know nothing of depth or known mines: make those NoData in the cost raster.</source>
      <translation>El ráster de esfuerzo es el mejor plan celda por celda. Los sectores y las trayectorias son lo que una tripulación puede seguir, contando giros y tránsitos. No tienen en cuenta la profundidad ni las minas conocidas: marque esos lugares como NoData en el ráster de costo.</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>El punto final</translation>
    </message>
    <message>
      <source>The evidence changed during the search for a route. Try again.</source>
      <translation>La evidencia cambió durante la búsqueda de una ruta. Inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The evidence favours a density above the {density:g} mines per km² that was set. These figures understate the mines unless that setting is certain.</source>
      <translation>La evidencia apunta a una densidad superior a las {density:g} minas por km² que se fijaron. Estas cifras subestiman las minas, salvo que haya certeza sobre ese valor.</translation>
    </message>
    <message>
      <source>The evidence on contact '{name}' cannot occur with these sensor parameters and a p_FA of {p_fa:g}. Check the contact, and any parameter that is exactly 0 or 1.</source>
      <translation>La evidencia del contacto '{name}' no puede darse con estos parámetros de sensores y una p_FA de {p_fa:g}. Revise el contacto y todo parámetro que sea exactamente 0 o 1.</translation>
    </message>
    <message>
      <source>The evidence so far. It is copied into the output, and not changed.</source>
      <translation>La evidencia hasta ahora. Se copia a la salida y no se modifica.</translation>
    </message>
    <message>
      <source>The exact method uses all the evidence and carries the density's uncertainty. Rely on that one.</source>
      <translation>El método exacto usa toda la evidencia e incorpora la incertidumbre de la densidad. Básese en ese.</translation>
    </message>
    <message>
      <source>The expression '{expression}' cannot be evaluated.</source>
      <translation>No se puede evaluar la expresión '{expression}'.</translation>
    </message>
    <message>
      <source>The feature '{name}' holds text, but the model learnt it from numbers.</source>
      <translation>La variable '{name}' contiene texto, pero el modelo la aprendió con números.</translation>
    </message>
    <message>
      <source>The features to measure from.</source>
      <translation>Los objetos espaciales desde los que se mide.</translation>
    </message>
    <message>
      <source>The features to measure to.</source>
      <translation>Los objetos espaciales hasta los que se mide.</translation>
    </message>
    <message>
      <source>The field '{field}' cannot hold text such as '{value}'.</source>
      <translation>El campo '{field}' no puede contener un texto como '{value}'.</translation>
    </message>
    <message>
      <source>The field '{field}' is too short to hold '{value}'.</source>
      <translation>El campo '{field}' es demasiado corto para contener '{value}'.</translation>
    </message>
    <message>
      <source>The field '{field}' of '{layer}' holds statuses of unknown meaning: {values}. Add each to the open, cleared or cancelled values.</source>
      <translation>El campo '{field}' de '{layer}' contiene estados de significado desconocido: {values}. Añada cada uno a los valores de abierto, despejado o cancelado.</translation>
    </message>
    <message>
      <source>The field '{field}' of '{layer}' needs a number of 0 or more in every feature.</source>
      <translation>El campo '{field}' de '{layer}' necesita un número mayor o igual que 0 en cada objeto espacial.</translation>
    </message>
    <message>
      <source>The field that names them</source>
      <translation>El campo con sus nombres</translation>
    </message>
    <message>
      <source>The file of '{layer}' is missing, or cannot be read.</source>
      <translation>El archivo de '{layer}' falta o no se puede leer.</translation>
    </message>
    <message>
      <source>The format of '{file}' cannot hold every row of this layer. Use a GeoPackage.</source>
      <translation>El formato de '{file}' no puede contener todas las filas de esta capa. Use un GeoPackage.</translation>
    </message>
    <message>
      <source>The format of '{file}' cannot keep the field name '{field}'. Use a GeoPackage.</source>
      <translation>El formato de '{file}' no puede conservar el nombre de campo '{field}'. Use un GeoPackage.</translation>
    </message>
    <message>
      <source>The four scores at which low, medium, high and very high begin.</source>
      <translation>Los cuatro puntajes en los que empiezan bajo, medio, alto y muy alto.</translation>
    </message>
    <message>
      <source>The hazards lie in only {count} blocks, which is too few to measure skill reliably.</source>
      <translation>Los peligros están en solo {count} bloques, muy pocos para medir el desempeño de forma confiable.</translation>
    </message>
    <message>
      <source>The hazards that the samples were drawn from.</source>
      <translation>Los peligros de los que se tomaron las muestras.</translation>
    </message>
    <message>
      <source>The held-out skill is almost perfect. Check that no feature gives the label away.</source>
      <translation>El desempeño en validación es casi perfecto. Compruebe que ninguna variable delate la etiqueta.</translation>
    </message>
    <message>
      <source>The identified mines within reach, then the contacts that add most risk, each with its distance.</source>
      <translation>Las minas identificadas que alcanzan la ruta y luego los contactos que añaden más riesgo, cada uno con su distancia.</translation>
    </message>
    <message>
      <source>The input with a field for each feature. A shapefile cannot hold their names.</source>
      <translation>La entrada con un campo por variable. Un shapefile no admite sus nombres.</translation>
    </message>
    <message>
      <source>The input with the new fields.</source>
      <translation>La entrada con los campos nuevos.</translation>
    </message>
    <message>
      <source>The input, with the distance and the copied fields.</source>
      <translation>La entrada, con la distancia y los campos copiados.</translation>
    </message>
    <message>
      <source>The inputs have changed since this map was made. Run it again.</source>
      <translation>Las entradas cambiaron desde que se creó este mapa. Vuelva a ejecutarlo.</translation>
    </message>
    <message>
      <source>The label field '{field}' cannot also be a feature.</source>
      <translation>El campo de etiqueta '{field}' no puede ser también una variable.</translation>
    </message>
    <message>
      <source>The label field '{field}' holds '{value}'. It may hold 1 for hazard, 0 for none, and −1 or nothing for unknown.</source>
      <translation>El campo de etiqueta '{field}' contiene '{value}'. Puede contener 1 si hay peligro, 0 si no lo hay, y −1 o nada si se desconoce.</translation>
    </message>
    <message>
      <source>The layer for '{parameter}' is gone. Choose another, or the blank entry to do without.</source>
      <translation>La capa de '{parameter}' ya no está. Elija otra, o la entrada en blanco para prescindir de ella.</translation>
    </message>
    <message>
      <source>The layer of '{file}' has unsaved edits. Save or discard them, or choose another name.</source>
      <translation>La capa de '{file}' tiene cambios sin guardar. Guárdelos o descártelos, o elija otro nombre.</translation>
    </message>
    <message>
      <source>The layer of districts</source>
      <translation>La capa de distritos</translation>
    </message>
    <message>
      <source>The layer to append '{parameter}' to cannot be opened.</source>
      <translation>No se puede abrir la capa a la que se debe añadir '{parameter}'.</translation>
    </message>
    <message>
      <source>The layers have changed since this map was made. Run it again.</source>
      <translation>Las capas cambiaron desde que se creó este mapa. Vuelva a ejecutarlo.</translation>
    </message>
    <message>
      <source>The lists hold more than the limit of {limit:,} contacts.</source>
      <translation>Las listas superan el límite de {limit:,} contactos.</translation>
    </message>
    <message>
      <source>The map would have {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.</source>
      <translation>El mapa tendría {cells:,} celdas, y el límite es {limit:,}. Elija un tamaño de celda mayor.</translation>
    </message>
    <message>
      <source>The mapped area in the metadata of '{layer}' is damaged. Make the raster again.</source>
      <translation>El área cartografiada en los metadatos de '{layer}' está dañada. Vuelva a crear el ráster.</translation>
    </message>
    <message>
      <source>The mapping needs further rasters with these names: {names}.</source>
      <translation>El modelo de calibración necesita rásteres adicionales con estos nombres: {names}.</translation>
    </message>
    <message>
      <source>The mapping was learnt on pixels of {learnt:.3g} m, but those of '{layer}' are {given:.3g} m. Texture depends on them, so resample the mosaic.</source>
      <translation>El modelo de calibración aprendió con píxeles de {learnt:.3g} m, pero los de '{layer}' son de {given:.3g} m. La textura depende de ellos, así que remuestree el mosaico.</translation>
    </message>
    <message>
      <source>The median, the middle half, and the 5th to the 95th percentile. A model is least reliable in an area whose boxes lie apart from the rest.</source>
      <translation>La mediana, la mitad central y los percentiles 5 a 95. Un modelo es menos confiable en un área cuyas cajas se apartan del resto.</translation>
    </message>
    <message>
      <source>The method builds on Desk-AId (arXiv 2405.09444).</source>
      <translation>El método se basa en Desk-AId (arXiv 2405.09444).</translation>
    </message>
    <message>
      <source>The model is the Bayesian network of Hammond, Midtgaard and Connors (Remote Sensing 13:4359, 2021).</source>
      <translation>El modelo es la red bayesiana de Hammond, Midtgaard y Connors (Remote Sensing 13:4359, 2021).</translation>
    </message>
    <message>
      <source>The model learnt '{layer}' as plain numbers, though it holds feet, fill values, codes of classes or unsettled land. It is read that way again. Train the model anew to have it read rightly.</source>
      <translation>El modelo aprendió '{layer}' como simples números, aunque contiene pies, valores de relleno, códigos de clases o terreno deshabitado. Se vuelve a leer así. Entrene el modelo de nuevo para que se lea correctamente.</translation>
    </message>
    <message>
      <source>The model needs features that the table does not have: {names}.</source>
      <translation>El modelo necesita variables que la tabla no tiene: {names}.</translation>
    </message>
    <message>
      <source>The model that made the raster. With its covariates, it gives each area's reasons.</source>
      <translation>El modelo que creó el ráster. Con sus covariables, da los motivos de cada área.</translation>
    </message>
    <message>
      <source>The model that was trained</source>
      <translation>El modelo entrenado</translation>
    </message>
    <message>
      <source>The model's feature '{name}' does not come from a layer, so it cannot be rebuilt for a map. Use 'Score points' on a table that has it.</source>
      <translation>La variable '{name}' del modelo no proviene de una capa, así que no se puede reconstruir para un mapa. Use 'Puntuar puntos' con una tabla que la tenga.</translation>
    </message>
    <message>
      <source>The most targets that may be missed.</source>
      <translation>El máximo de objetivos que pueden quedar sin detectar.</translation>
    </message>
    <message>
      <source>The nadir gap must be narrower than the swath, whose width includes it.</source>
      <translation>La zona ciega del nadir debe ser más estrecha que la franja de barrido, cuyo ancho la incluye.</translation>
    </message>
    <message>
      <source>The nearest hub's values. A name that the input has already gets a number.</source>
      <translation>Los valores del objeto de referencia más cercano. A un nombre que ya exista en la entrada se le añade un número.</translation>
    </message>
    <message>
      <source>The number of looks at each cell in the best plan.</source>
      <translation>El número de búsquedas en cada celda en el mejor plan.</translation>
    </message>
    <message>
      <source>The number of records in the mapped area</source>
      <translation>El número de registros en el área cartografiada</translation>
    </message>
    <message>
      <source>The number of test targets in the trial.</source>
      <translation>El número de objetivos en la prueba.</translation>
    </message>
    <message>
      <source>The output '{file}' is the same file as an input or another output. Choose another name.</source>
      <translation>La salida '{file}' es el mismo archivo que una entrada u otra salida. Elija otro nombre.</translation>
    </message>
    <message>
      <source>The output '{file}' needs the same file as an input: '{part}', which belongs to '{input}'. Choose another name.</source>
      <translation>La salida '{file}' necesita el mismo archivo que una entrada: '{part}', que pertenece a '{input}'. Elija otro nombre.</translation>
    </message>
    <message>
      <source>The output '{file}' would replace '{style}', the style of '{owner}'. Choose another name.</source>
      <translation>La salida '{file}' reemplazaría '{style}', el estilo de '{owner}'. Elija otro nombre.</translation>
    </message>
    <message>
      <source>The output of 'Add features', or any layer, CSV file or spreadsheet with a row for each place.</source>
      <translation>La salida de 'Añadir variables', o cualquier capa, archivo CSV u hoja de cálculo con una fila por lugar.</translation>
    </message>
    <message>
      <source>The output of 'Add features', or any table with the model's features.</source>
      <translation>La salida de 'Añadir variables', o cualquier tabla con las variables del modelo.</translation>
    </message>
    <message>
      <source>The p_FA raster has no value anywhere in the surveyed area. Check its extent and CRS.</source>
      <translation>El ráster de p_FA no tiene valores en ninguna parte del área explorada. Revise su extensión y su SRC.</translation>
    </message>
    <message>
      <source>The picture is coarser than the map: each point shows the highest value that it covers.</source>
      <translation>La imagen tiene menos resolución que el mapa: cada punto muestra el valor más alto que cubre.</translation>
    </message>
    <message>
      <source>The pictures show the first {count} numeric features.</source>
      <translation>Las imágenes muestran las primeras {count} variables numéricas.</translation>
    </message>
    <message>
      <source>The plan allows for {share} of all objects that no sonar can find.</source>
      <translation>El plan tiene en cuenta un {share} de todos los objetos que ningún sonar puede encontrar.</translation>
    </message>
    <message>
      <source>The plan has more than {limit:,} tracks. Widen their spacing, or leave that output out.</source>
      <translation>El plan tiene más de {limit:,} trayectorias. Aumente su separación u omita esa salida.</translation>
    </message>
    <message>
      <source>The plan takes no longer than this.</source>
      <translation>El plan no dura más que esto.</translation>
    </message>
    <message>
      <source>The population raster does not reach {share} of the free land, so no people are counted there.</source>
      <translation>El ráster de población no llega al {share} del terreno libre, así que allí no se cuenta a nadie.</translation>
    </message>
    <message>
      <source>The prior is a Beta distribution, like α finds and β misses seen before. With 1 and 1, every rate is as likely.</source>
      <translation>La distribución a priori es una Beta, como si antes se hubieran visto α aciertos y β fallos. Con 1 y 1, todas las tasas son igual de probables.</translation>
    </message>
    <message>
      <source>The prior is uniform up to this. Without it the bound is 64, or four times the likeliest density if that is more.</source>
      <translation>La distribución a priori es uniforme hasta este valor. Sin él, la cota es 64, o cuatro veces la densidad más probable si eso es mayor.</translation>
    </message>
    <message>
      <source>The radius over which the population is averaged.</source>
      <translation>El radio en el que se promedia la población.</translation>
    </message>
    <message>
      <source>The rank of each cell's first look, from 1. It is 0 outside the plan.</source>
      <translation>El puesto de la primera búsqueda de cada celda, desde 1. Vale 0 fuera del plan.</translation>
    </message>
    <message>
      <source>The raster has no second band to say where the model applies, so no cell is marked as not assessed.</source>
      <translation>El ráster no tiene una segunda banda que indique dónde es aplicable el modelo, así que ninguna celda se marca como no evaluada.</translation>
    </message>
    <message>
      <source>The raster would have {width:,} × {height:,} pixels, and the limit is {limit:,} in all. Check the pixel size, the extent and the CRS of each layer.</source>
      <translation>El ráster tendría {width:,} × {height:,} píxeles, y el límite es {limit:,} en total. Revise el tamaño de píxel, la extensión y el SRC de cada capa.</translation>
    </message>
    <message>
      <source>The rasters lie too far apart for one grid. Check the CRS of each.</source>
      <translation>Los rásteres están demasiado alejados para una sola cuadrícula. Revise el SRC de cada uno.</translation>
    </message>
    <message>
      <source>The rasters may have any grids. The result has the finest pixels of p_DC, and covers all of them.</source>
      <translation>Los rásteres pueden tener cualquier cuadrícula. El resultado tiene los píxeles más finos de p_DC y los cubre todos.</translation>
    </message>
    <message>
      <source>The report shows how well the model ranked land that it had not seen, against simpler methods. Read it before you trust the map. Land unlike any that the model learnt from is never drawn as low, but as not assessed.</source>
      <translation>El informe muestra qué tan bien ordenó el modelo el terreno que no había visto, frente a métodos más simples. Léalo antes de confiar en el mapa. El terreno distinto de todo aquel del que aprendió el modelo nunca se dibuja como bajo, sino como no evaluado.</translation>
    </message>
    <message>
      <source>The result allows, once, for {share} of mines that no sonar can find.</source>
      <translation>El resultado tiene en cuenta, una sola vez, un {share} de minas que ningún sonar puede encontrar.</translation>
    </message>
    <message>
      <source>The route has more only if there is no other way through.</source>
      <translation>La ruta solo tiene más si no hay otro paso.</translation>
    </message>
    <message>
      <source>The route keeps out of no-go areas, away from unknown and unsurveyed water, and beyond the reach of identified mines: the damage radius plus three position errors. It is scored as 'Route risk' would score it.</source>
      <translation>La ruta se mantiene fuera de las zonas prohibidas, lejos de aguas desconocidas y sin explorar, y fuera del alcance de las minas identificadas: el radio de daño más tres veces el error de posición. Se evalúa como lo haría 'Riesgo de ruta'.</translation>
    </message>
    <message>
      <source>The route keeps twice the position error away from them.</source>
      <translation>La ruta se mantiene a dos veces el error de posición de ellas.</translation>
    </message>
    <message>
      <source>The same inputs and seed give the same result.</source>
      <translation>Las mismas entradas y la misma semilla dan el mismo resultado.</translation>
    </message>
    <message>
      <source>The same rate of false alarms everywhere. The paper's p_FA of 0.0001 in a 4 m² cell is 25 per km².</source>
      <translation>La misma tasa de falsas alarmas en toda el área. La p_FA del artículo, 0.0001 en una celda de 4 m², equivale a 25 por km².</translation>
    </message>
    <message>
      <source>The same sonar tends to miss the same mine twice, so by default each pixel takes its best survey. Lower the dependence only for methods that are known to miss different mines.</source>
      <translation>A un mismo sonar tiende a escapársele la misma mina dos veces, así que por defecto cada píxel toma su mejor exploración. Reduzca la dependencia solo si se sabe que a los métodos se les escapan minas distintas.</translation>
    </message>
    <message>
      <source>The samples do not cover the land evenly, so the shares of land are only shares of the samples. Add the check grid in 'Sample hazards'.</source>
      <translation>Las muestras no cubren el terreno de manera uniforme, así que las proporciones de terreno son solo proporciones de las muestras. Añada la cuadrícula de comprobación en 'Muestrear peligros'.</translation>
    </message>
    <message>
      <source>The selection for '{parameter}' has changed since this map was made. Run it again.</source>
      <translation>La selección de '{parameter}' ha cambiado desde que se hizo este mapa. Vuelva a ejecutarlo.</translation>
    </message>
    <message>
      <source>The share of MILCOs that someone is sent to identify.</source>
      <translation>La proporción de MILCO que se manda identificar.</translation>
    </message>
    <message>
      <source>The share of attacks that are verified although an explosion was detected.</source>
      <translation>La proporción de ataques que se verifican aunque se haya detectado una explosión.</translation>
    </message>
    <message>
      <source>The share of attacks that are verified when no explosion was detected.</source>
      <translation>La proporción de ataques que se verifican cuando no se detectó ninguna explosión.</translation>
    </message>
    <message>
      <source>The share of identified mines that another system is sent to attack.</source>
      <translation>La proporción de minas identificadas que se manda atacar con otro sistema.</translation>
    </message>
    <message>
      <source>The share of identified mines that the identifying system attacks.</source>
      <translation>La proporción de minas identificadas que ataca el sistema que las identificó.</translation>
    </message>
    <message>
      <source>The share of the hazard on held-out land that had these scores</source>
      <translation>La proporción del peligro del terreno de validación que tuvo estos puntajes</translation>
    </message>
    <message>
      <source>The side of the map's square cells. Their centres are scored.</source>
      <translation>El lado de las celdas cuadradas del mapa. Se puntúan sus centros.</translation>
    </message>
    <message>
      <source>The simulation would hold more than the limit of {limit:,} mines and false alarms. Use a smaller area, or a lower density or p_FA.</source>
      <translation>La simulación superaría el límite de {limit:,} minas y falsas alarmas. Use un área menor, o una densidad o p_FA más bajas.</translation>
    </message>
    <message>
      <source>The standard deviation along each axis: one for each layer, or one for all. Rasters are not blurred.</source>
      <translation>La desviación estándar en cada eje: una por capa o una para todas. Los rásteres no se difuminan.</translation>
    </message>
    <message>
      <source>The standard deviation of the sonar's position along each axis. It blurs the edges of each pass.</source>
      <translation>La desviación estándar de la posición del sonar en cada eje. Difumina los bordes de cada pasada.</translation>
    </message>
    <message>
      <source>The standard deviation, along each axis, of a mine's position relative to the ship: navigation and survey together.</source>
      <translation>La desviación estándar, en cada eje, de la posición de una mina respecto al buque: navegación y exploración juntas.</translation>
    </message>
    <message>
      <source>The start</source>
      <translation>El punto inicial</translation>
    </message>
    <message>
      <source>The start and the end are the same point.</source>
      <translation>El inicio y el fin son el mismo punto.</translation>
    </message>
    <message>
      <source>The status '{value}' is in two of the lists.</source>
      <translation>El estado '{value}' está en dos de las listas.</translation>
    </message>
    <message>
      <source>The steps of Desk-AId: draws samples, adds their features, trains a model, scores the area and classifies it. The map sets the order of survey, and releases no land.</source>
      <translation>Los pasos de Desk-AId: genera muestras, añade sus variables, entrena un modelo, puntúa el área y la clasifica. El mapa fija el orden de estudio y no libera tierras.</translation>
    </message>
    <message>
      <source>The study area '{name}' holds no recorded hazard, so nothing can be tested there.</source>
      <translation>El área de análisis '{name}' no contiene ningún peligro registrado, así que no se puede probar nada allí.</translation>
    </message>
    <message>
      <source>The survey's performance in each pixel, with NoData where it did not search.</source>
      <translation>El rendimiento de la exploración en cada píxel, con NoData donde no se buscó.</translation>
    </message>
    <message>
      <source>The swaths of '{layer}' cover none of the grid. They are far narrower than a cell, or the grid lies in their nadir gap.</source>
      <translation>Los barridos de '{layer}' no cubren nada de la cuadrícula. Son mucho más estrechos que una celda, o la cuadrícula está en su zona ciega del nadir.</translation>
    </message>
    <message>
      <source>The table gives true areas inside the mapped area, with overlaps counted once. Its last row is the rest of the cells that are drawn as recorded hazard.</source>
      <translation>La tabla da las superficies reales dentro del área cartografiada, contando una sola vez los solapes. Su última fila es el resto de las celdas dibujadas como peligro registrado.</translation>
    </message>
    <message>
      <source>The text in '{file}' is not UTF-8, and the file does not say what it is. Give its encoding, such as windows-1251, in the advanced parameters (ENCODING) or in the layer's properties.</source>
      <translation>El texto de '{file}' no es UTF-8, y el archivo no dice cuál es su codificación. Indíquela, por ejemplo windows-1251, en los parámetros avanzados (ENCODING) o en las propiedades de la capa.</translation>
    </message>
    <message>
      <source>The totals and the map are up to date.</source>
      <translation>Los totales y el mapa están actualizados.</translation>
    </message>
    <message>
      <source>The totals are up to date. The map is not yet.</source>
      <translation>Los totales están actualizados. El mapa todavía no.</translation>
    </message>
    <message>
      <source>The tracks are more than {limit:,} times as long as the sonar's reach.</source>
      <translation>La longitud de las trayectorias es más de {limit:,} veces el alcance del sonar.</translation>
    </message>
    <message>
      <source>The water that the totals are about. It may reach past the rasters. Without it, the extent of p_DC is.</source>
      <translation>Las aguas a las que se refieren los totales. Pueden extenderse más allá de los rásteres. Si no se indican, se usa la extensión de p_DC.</translation>
    </message>
    <message>
      <source>The whole width of the blind strip under the sonar.</source>
      <translation>El ancho total de la franja ciega bajo el sonar.</translation>
    </message>
    <message>
      <source>Their misses, Fisher's exact test, their dependence, and the rates of the two together.</source>
      <translation>Sus fallos, la prueba exacta de Fisher, su dependencia y las tasas de ambos juntos.</translation>
    </message>
    <message>
      <source>There is not enough memory for this job. Use larger cells or a smaller area.</source>
      <translation>No hay memoria suficiente para esta tarea. Use celdas más grandes o un área menor.</translation>
    </message>
    <message>
      <source>These areas were found with other settings. Find them again.</source>
      <translation>Estas áreas se obtuvieron con otros ajustes. Vuelva a buscarlas.</translation>
    </message>
    <message>
      <source>These columns only name a row or a group, and are not used: {names}.</source>
      <translation>Estas columnas solo nombran una fila o un grupo, y no se usan: {names}.</translation>
    </message>
    <message>
      <source>These features of the model cannot be rebuilt: {names}. Give the layers and fields that they name, under those names. The hub layers are: {hubs}. The rasters are: {rasters}.</source>
      <translation>No se pueden reconstruir estas variables del modelo: {names}. Indique las capas y los campos que mencionan, con esos nombres. Las capas de referencia son: {hubs}. Los rásteres son: {rasters}.</translation>
    </message>
    <message>
      <source>These inputs give no '{parameter}'. Leave that output out.</source>
      <translation>Estas entradas no generan '{parameter}'. Omita esa salida.</translation>
    </message>
    <message>
      <source>They are drawn as a class of their own.</source>
      <translation>Se dibujan como una clase aparte.</translation>
    </message>
    <message>
      <source>They are known already, and are left out.</source>
      <translation>Ya se conocen y se omiten.</translation>
    </message>
    <message>
      <source>This assessment sets the order of survey. It releases no land, and a score is not a probability.</source>
      <translation>Esta evaluación fija el orden de estudio. No libera tierras, y un puntaje no es una probabilidad.</translation>
    </message>
    <message>
      <source>This cannot be 'no' when a later step says 'yes'.</source>
      <translation>No puede ser 'no' si un paso posterior dice 'yes' (sí).</translation>
    </message>
    <message>
      <source>This is the skill to expect where no records were kept. Intervals come from resampling the blocks.</source>
      <translation>Es el desempeño que cabe esperar donde no se llevaron registros. Los intervalos provienen de remuestrear los bloques.</translation>
    </message>
    <message>
      <source>This map sets the priority of survey. It releases no land, and no class means free of mines.</source>
      <translation>Este mapa fija la prioridad de estudio. No libera tierras, y ninguna clase significa libre de minas.</translation>
    </message>
    <message>
      <source>This model</source>
      <translation>Este modelo</translation>
    </message>
    <message>
      <source>This model does not beat {rival}: it needs {ours} of the land surveyed, against {theirs}.</source>
      <translation>Este modelo no supera a {rival}: requiere estudiar {ours} del terreno, frente a {theirs}.</translation>
    </message>
    <message>
      <source>This model does not clearly beat surveying in random order on held-out land. Do not rely on its low classes.</source>
      <translation>En el terreno de validación, este modelo no supera claramente a un estudio en orden aleatorio. No confíe en sus clases bajas.</translation>
    </message>
    <message>
      <source>This model was trained without nearness, so the records given here do not change its scores.</source>
      <translation>Este modelo se entrenó sin la cercanía, así que los registros indicados aquí no cambian sus puntajes.</translation>
    </message>
    <message>
      <source>This table has no geometry, which '{file}' needs. Use a GeoPackage or CSV.</source>
      <translation>Esta tabla no tiene geometría, y '{file}' la necesita. Use un GeoPackage o CSV.</translation>
    </message>
    <message>
      <source>This takes each target for an independent test, on ground and targets like the real ones. It shows no conformity with any standard.</source>
      <translation>Se toma cada objetivo como una prueba independiente, con terreno y objetivos semejantes a los reales. No demuestra conformidad con ninguna norma.</translation>
    </message>
    <message>
      <source>To bring in field results without training again, give the records as they are now. A score sets the order of survey. It is not a probability, and it releases no land.</source>
      <translation>Para incorporar resultados de campo sin volver a entrenar, indique los registros en su estado actual. Un puntaje fija el orden de estudio. No es una probabilidad y no libera tierras.</translation>
    </message>
    <message>
      <source>To see or change its steps, open it from the MineRisk menu.</source>
      <translation>Para ver o cambiar sus pasos, ábralo desde el menú MineRisk.</translation>
    </message>
    <message>
      <source>Too few targets were missed, or found, to show how p_DC varies. It is taken as constant.</source>
      <translation>Hay muy pocos objetivos no detectados, o detectados, para mostrar cómo varía p_DC. Se toma como constante.</translation>
    </message>
    <message>
      <source>Total area, km²</source>
      <translation>Área total, km²</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Totales</translation>
    </message>
    <message>
      <source>Track spacing, m</source>
      <translation>Separación de trayectorias, m</translation>
    </message>
    <message>
      <source>Train model</source>
      <translation>Entrenar modelo</translation>
    </message>
    <message>
      <source>Trained on</source>
      <translation>Entrenado con</translation>
    </message>
    <message>
      <source>Trains a model on a feature table, and measures it on held-out land.</source>
      <translation>Entrena un modelo con una tabla de variables y lo mide en terreno de validación, excluido del entrenamiento.</translation>
    </message>
    <message>
      <source>Trains each model on each sampling strategy, with the base features and with all, and tests it on each strategy and on an even grid of land. The defaults of 'Desk assessment' are measured beside them.</source>
      <translation>Entrena cada modelo con cada estrategia de muestreo, con las variables básicas y con todas, y lo prueba con cada estrategia y en una cuadrícula uniforme de terreno. Junto a ellos se miden los valores por defecto de 'Evaluación de escritorio'.</translation>
    </message>
    <message>
      <source>Tree models need XGBoost. Choose another model, or run this with QGIS's own Python (on Windows, in the OSGeo4W Shell) and restart QGIS: python -m pip install --user --no-deps {package}</source>
      <translation>Los modelos de árboles necesitan XGBoost. Elija otro modelo, o ejecute esto con el Python del propio QGIS (en Windows, en OSGeo4W Shell) y reinicie QGIS: python -m pip install --user --no-deps {package}</translation>
    </message>
    <message>
      <source>Trial size</source>
      <translation>Tamaño de la prueba</translation>
    </message>
    <message>
      <source>Trial table</source>
      <translation>Tabla de la prueba</translation>
    </message>
    <message>
      <source>True detection rate</source>
      <translation>Tasa de detección real</translation>
    </message>
    <message>
      <source>True positive rate</source>
      <translation>Tasa de verdaderos positivos</translation>
    </message>
    <message>
      <source>True rate expected</source>
      <translation>Tasa real esperada</translation>
    </message>
    <message>
      <source>Truth within the 95% interval</source>
      <translation>Valor real dentro del intervalo del 95%</translation>
    </message>
    <message>
      <source>Turns survey tracks into p_DC, maps the mines that remain, and finds the safest route through them.</source>
      <translation>Convierte las trayectorias de exploración en p_DC, mapea las minas restantes y encuentra la ruta más segura entre ellas.</translation>
    </message>
    <message>
      <source>Turns the tracks of a sonar and its lateral range curve into a p_DC raster.</source>
      <translation>Convierte las trayectorias de un sonar y su curva de alcance lateral en un ráster de p_DC.</translation>
    </message>
    <message>
      <source>Two layers are both named '{name}', so their features would be too. Rename one, or give names in {parameter}.</source>
      <translation>Dos capas se llaman '{name}', así que sus variables también se llamarían igual. Cambie el nombre de una o indique nombres en {parameter}.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unidentified</source>
      <translation>Sin identificar</translation>
    </message>
    <message>
      <source>Unless they go by area. A recorded point gives one.</source>
      <translation>Salvo que se repartan por área. Un punto registrado da uno.</translation>
    </message>
    <message>
      <source>Update after a failed search</source>
      <translation>Actualizar tras una búsqueda fallida</translation>
    </message>
    <message>
      <source>Updated probability map</source>
      <translation>Mapa de probabilidad actualizado</translation>
    </message>
    <message>
      <source>Upper bound of the prior, in mines per km²</source>
      <translation>Cota superior de la distribución a priori, en minas por km²</translation>
    </message>
    <message>
      <source>Upper end of the interval</source>
      <translation>Límite superior del intervalo</translation>
    </message>
    <message>
      <source>Use it to explain why another tool gives another figure. For decisions, use 'Map remaining mines'.</source>
      <translation>Úselo para explicar por qué otra herramienta da otra cifra. Para tomar decisiones, use 'Mapear minas restantes'.</translation>
    </message>
    <message>
      <source>Use nearness to recorded hazards</source>
      <translation>Usar la cercanía a peligros registrados</translation>
    </message>
    <message>
      <source>Value of {layer}</source>
      <translation>Valor de {layer}</translation>
    </message>
    <message>
      <source>Values of the status field, separated by commas, in quotes if they hold one. These are understood anyway: {values}.</source>
      <translation>Valores del campo de estado, separados por comas, y entre comillas si contienen una. Estos se reconocen siempre: {values}.</translation>
    </message>
    <message>
      <source>Verified</source>
      <translation>Verificado</translation>
    </message>
    <message>
      <source>Verified after an explosion</source>
      <translation>Verificado tras una explosión</translation>
    </message>
    <message>
      <source>Verified after no explosion</source>
      <translation>Verificado tras no haber explosión</translation>
    </message>
    <message>
      <source>Verified afterwards</source>
      <translation>Verificado después</translation>
    </message>
    <message>
      <source>Verify</source>
      <translation>Verificar</translation>
    </message>
    <message>
      <source>Very high</source>
      <translation>Muy alto</translation>
    </message>
    <message>
      <source>Very low</source>
      <translation>Muy bajo</translation>
    </message>
    <message>
      <source>Visible extent</source>
      <translation>Extensión visible</translation>
    </message>
    <message>
      <source>Watching</source>
      <translation>Con observación</translation>
    </message>
    <message>
      <source>Watching for the explosion</source>
      <translation>Con observación de la explosión</translation>
    </message>
    <message>
      <source>Water outside the boxes is not clear: it only comes later. The tracks know nothing of depth or of known mines.</source>
      <translation>Las aguas fuera de los sectores no están libres de minas: solo quedan para después. Las trayectorias no tienen en cuenta la profundidad ni las minas conocidas.</translation>
    </message>
    <message>
      <source>Water that the map does not cover, or that was not surveyed, is unknown, not safe. A route that comes near it gets only a lower bound, marked in the field 'at_least'.</source>
      <translation>Las aguas que el mapa no cubre, o que no se exploraron, son desconocidas, no seguras. Una ruta que se acerque a ellas solo recibe una cota inferior, señalada en el campo 'at_least'.</translation>
    </message>
    <message>
      <source>Water without a p_DC is not surveyed. It is hatched, never shown as clear, and taken to be mined as densely as the rest. The figures hold only as far as p_DC, p_FA and the sensor parameters are right.</source>
      <translation>Las aguas sin p_DC están sin explorar. Se dibujan rayadas, nunca se muestran como libres de minas y se suponen minadas con la misma densidad que el resto. Las cifras solo son válidas en la medida en que p_DC, p_FA y los parámetros de los sensores sean correctos.</translation>
    </message>
    <message>
      <source>Weight field</source>
      <translation>Campo de peso</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>Pesos</translation>
    </message>
    <message>
      <source>What the model leans on</source>
      <translation>En qué se apoya el modelo</translation>
    </message>
    <message>
      <source>Where a point of this picture covers several cells, it shows the gravest.</source>
      <translation>Donde un punto de esta imagen cubre varias celdas, muestra la más grave.</translation>
    </message>
    <message>
      <source>Where a row stands for several cells. Needed only if it is not called count.</source>
      <translation>Cuando una fila representa varias celdas. Solo es necesaria si no se llama count.</translation>
    </message>
    <message>
      <source>Where mines are more likely to have been laid, on any scale. NoData is average; no water gets under 1% of that.</source>
      <translation>Dónde es más probable que se hayan sembrado minas, en cualquier escala. NoData equivale al promedio; ninguna zona de agua recibe menos del 1% de este.</translation>
    </message>
    <message>
      <source>Where the mosaic has no data, or the seabed is unlike that of any target, there is no p_DC. Read the report's held-out calibration before you rely on it. The method has not been validated on real targets.</source>
      <translation>Donde el mosaico no tiene datos, o el fondo marino no se parece al de ningún objetivo, no hay p_DC. Lea la calibración en validación del informe antes de confiar en el resultado. El método no se ha validado con objetivos reales.</translation>
    </message>
    <message>
      <source>Whole cells with a hazard</source>
      <translation>Celdas enteras con peligro</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>Todo el mapa</translation>
    </message>
    <message>
      <source>Wholly cleared cells</source>
      <translation>Celdas despejadas por completo</translation>
    </message>
    <message>
      <source>Width, pixels</source>
      <translation>Ancho, píxeles</translation>
    </message>
    <message>
      <source>Wilcoxon signed-rank tests of MSE against Bayes Net</source>
      <translation>Pruebas de rangos con signo de Wilcoxon del MSE frente a Bayes Net</translation>
    </message>
    <message>
      <source>Window, m</source>
      <translation>Ventana, m</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <source>With a merge radius, reports of one contact from different lists become one point that keeps every source id and all recorded evidence. Where they disagree, the more dangerous reading wins, and the field 'conflict' says what was overruled. Two reports from the same list are never merged.</source>
      <translation>Con un radio de fusión, los reportes de un mismo contacto en listas distintas se convierten en un punto que conserva todos los identificadores de origen y toda la evidencia registrada. Si se contradicen, prevalece la interpretación más peligrosa, y el campo 'conflict' indica qué se descartó. Dos reportes de la misma lista nunca se fusionan.</translation>
    </message>
    <message>
      <source>With a swath width, a nadir gap or a navigation error, the tracks are laid where they cover most of what is left, such as the gaps of the last sortie, and each box is credited only with what its tracks cover.</source>
      <translation>Con un ancho de barrido, una zona ciega del nadir o un error de navegación, las trayectorias se trazan donde cubren la mayor parte de lo que queda, como los huecos de la última misión, y a cada sector solo se le atribuye lo que cubren sus trayectorias.</translation>
    </message>
    <message>
      <source>With only {count} targets, p_DC is uncertain on every kind of seabed.</source>
      <translation>Con solo {count} objetivos, p_DC es incierta en todos los tipos de fondo marino.</translation>
    </message>
    <message>
      <source>With the full features, on an even grid of land, after training on hybrid samples.</source>
      <translation>Con todas las variables, en una cuadrícula uniforme de terreno, tras entrenar con muestras híbridas.</translation>
    </message>
    <message>
      <source>With the model and its covariates, each area gets the leading reasons at its best cell. Save as GeoPackage, KML or, for a GPS, GPX.</source>
      <translation>Con el modelo y sus covariables, cada área recibe los motivos principales de su celda de mayor puntaje. Guarde como GeoPackage, KML o, para un GPS, GPX.</translation>
    </message>
    <message>
      <source>With the risk, the lengths beside unknown and unsurveyed water, and the identified mines within reach.</source>
      <translation>Con el riesgo, las longitudes junto a aguas desconocidas y sin explorar, y las minas identificadas que alcanzan la ruta.</translation>
    </message>
    <message>
      <source>With {found:,} of {targets:,} targets found, the detection rate is about {mean}. Its {confidence} interval is {low} to {high}.</source>
      <translation>Con {found:,} de {targets:,} objetivos encontrados, la tasa de detección es de aproximadamente {mean}. Su intervalo del {confidence} va de {low} a {high}.</translation>
    </message>
    <message>
      <source>Without a choice, all fields are features but the label, the group, coordinates and ids.</source>
      <translation>Si no elige ninguno, todos los campos son variables salvo la etiqueta, el grupo, las coordenadas y los identificadores.</translation>
    </message>
    <message>
      <source>Without a choice, all that this QGIS can run.</source>
      <translation>Si no elige ninguno, todos los que este QGIS pueda ejecutar.</translation>
    </message>
    <message>
      <source>Without it, each feature is an area, known by its id.</source>
      <translation>Sin él, cada objeto espacial es un área, conocida por su identificador.</translation>
    </message>
    <message>
      <source>Working out the totals…</source>
      <translation>Calculando los totales…</translation>
    </message>
    <message>
      <source>Working them out…</source>
      <translation>Calculando…</translation>
    </message>
    <message>
      <source>Wrong values of eW to try</source>
      <translation>Valores incorrectos de eW para probar</translation>
    </message>
    <message>
      <source>X and Y of '{layer}' look swapped: it lies far outside the area of its CRS, {crs}, and would lie inside it the other way round. Mend it with 'Swap X and Y coordinates', or assign it the right CRS.</source>
      <translation>X e Y de '{layer}' parecen intercambiadas: queda muy lejos del área de su SRC, {crs}, y quedaría dentro al revés. Corríjalo con 'Intercambiar coordenadas X e Y' o asígnele el SRC correcto.</translation>
    </message>
    <message>
      <source>X could be the easting or the northing, as it is in {crs}, so the axes may be swapped. Head the columns easting and northing.</source>
      <translation>X podría ser la coordenada este o, como en {crs}, la norte, así que los ejes pueden estar intercambiados. Titule las columnas easting y northing.</translation>
    </message>
    <message>
      <source>XGBoost</source>
      <translation>XGBoost</translation>
    </message>
    <message>
      <source>XGBoost is not installed, so the tree models are left out.</source>
      <translation>XGBoost no está instalado, así que se omiten los modelos de árboles.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>Yes where the target was detected and classified, else no. By default it is the field 'detected'.</source>
      <translation>yes si el objetivo fue detectado y clasificado; en caso contrario, no. Por defecto es el campo 'detected'.</translation>
    </message>
    <message>
      <source>Zoom to</source>
      <translation>Acercar</translation>
    </message>
    <message>
      <source>a slope of {value}%</source>
      <translation>una pendiente del {value}%</translation>
    </message>
    <message>
      <source>a sonar mosaic</source>
      <translation>un mosaico de sonar</translation>
    </message>
    <message>
      <source>a survey that found nothing here</source>
      <translation>un estudio que no encontró nada aquí</translation>
    </message>
    <message>
      <source>a survey's chance of a false alarm (p_FA)</source>
      <translation>la probabilidad de falsa alarma de una exploración (p_FA)</translation>
    </message>
    <message>
      <source>a survey's chance of detection (p_DC)</source>
      <translation>la probabilidad de detección de una exploración (p_DC)</translation>
    </message>
    <message>
      <source>a title says '{title}', so the positions need a CRS on that datum, not {crs}.</source>
      <translation>un título dice '{title}', así que las posiciones necesitan un SRC con ese datum, no {crs}.</translation>
    </message>
    <message>
      <source>all</source>
      <translation>todos</translation>
    </message>
    <message>
      <source>among the contacts</source>
      <translation>entre los contactos</translation>
    </message>
    <message>
      <source>an elevation of {value} m</source>
      <translation>una elevación de {value} m</translation>
    </message>
    <message>
      <source>any</source>
      <translation>cualquiera</translation>
    </message>
    <message>
      <source>as published</source>
      <translation>como se publicó</translation>
    </message>
    <message>
      <source>chance that none remains</source>
      <translation>probabilidad de que no quede ninguna</translation>
    </message>
    <message>
      <source>charge fired</source>
      <translation>carga detonada</translation>
    </message>
    <message>
      <source>classes,thresholds,legend,area,risk</source>
      <translation>clases,umbrales,leyenda,área,riesgo</translation>
    </message>
    <message>
      <source>compare,experiment,ROC,F1,sampling,study area,Desk-AId</source>
      <translation>comparar,experimento,ROC,F1,muestreo,área de análisis,Desk-AId</translation>
    </message>
    <message>
      <source>constant</source>
      <translation>constante</translation>
    </message>
    <message>
      <source>contacts,MILCO,import,merge,sortie,CSV</source>
      <translation>contactos,MILCO,importar,fusionar,misión,CSV</translation>
    </message>
    <message>
      <source>correlation,VIF,collinearity,box plot,features</source>
      <translation>correlación,VIF,colinealidad,diagrama de caja,variables</translation>
    </message>
    <message>
      <source>distance,nearest,hub,join,road,neighbour</source>
      <translation>distancia,más cercano,referencia,unir,vía,vecino</translation>
    </message>
    <message>
      <source>elevation</source>
      <translation>elevación</translation>
    </message>
    <message>
      <source>explosion</source>
      <translation>explosión</translation>
    </message>
    <message>
      <source>fNS and fNA are shares of the same mines, but add up to {total:g}.</source>
      <translation>fNS y fNA son proporciones de las mismas minas, pero suman {total:g}.</translation>
    </message>
    <message>
      <source>features,covariates,distance,sample raster,slope,enrich</source>
      <translation>variables,covariables,distancia,muestrear ráster,pendiente,enriquecer</translation>
    </message>
    <message>
      <source>filter: {filter}</source>
      <translation>filtro: {filter}</translation>
    </message>
    <message>
      <source>id-like: fixed within each group</source>
      <translation>parece un identificador: fija dentro de cada grupo</translation>
    </message>
    <message>
      <source>id-like: it names the row</source>
      <translation>parece un identificador: nombra la fila</translation>
    </message>
    <message>
      <source>identified mines not yet neutralised</source>
      <translation>minas identificadas aún no neutralizadas</translation>
    </message>
    <message>
      <source>in unsurveyed water</source>
      <translation>en aguas sin explorar</translation>
    </message>
    <message>
      <source>is far from the other rows, and would lie among them in the other hemisphere. Check its sign.</source>
      <translation>está lejos de las demás filas, y quedaría entre ellas en el otro hemisferio. Compruebe su signo.</translation>
    </message>
    <message>
      <source>is far from the other rows, and would lie among them with longitude and latitude swapped.</source>
      <translation>está lejos de las demás filas, y quedaría entre ellas con la longitud y la latitud intercambiadas.</translation>
    </message>
    <message>
      <source>is not in degrees. Choose the CRS that it is in.</source>
      <translation>no está en grados. Elija el SRC en el que está.</translation>
    </message>
    <message>
      <source>km² in</source>
      <translation>km² en</translation>
    </message>
    <message>
      <source>landmine,hazard,SHA,CHA,survey,priority,risk,machine learning,Desk-AId</source>
      <translation>mina terrestre,peligro,área peligrosa,SHA,CHA,APS,APC,estudio no técnico,prioridad,riesgo,aprendizaje automático,Desk-AId</translation>
    </message>
    <message>
      <source>lies far outside the area of {crs}, and x and y look swapped. Head the columns easting and northing, each by what it holds.</source>
      <translation>queda muy lejos del área de {crs}, y x e y parecen intercambiadas. Titule las columnas easting y northing, cada una según lo que contiene.</translation>
    </message>
    <message>
      <source>lies far outside the area of {crs}. Check the row and the CRS.</source>
      <translation>queda muy lejos del área de {crs}. Compruebe la fila y el SRC.</translation>
    </message>
    <message>
      <source>looks like degrees, but {crs} is not in degrees. Choose a CRS that is, such as EPSG:4326, or head the columns longitude and latitude.</source>
      <translation>parece estar en grados, pero {crs} no lo está. Elija un SRC en grados, como EPSG:4326, o titule las columnas longitude y latitude.</translation>
    </message>
    <message>
      <source>looks: up to {count:,}</source>
      <translation>búsquedas: hasta {count:,}</translation>
    </message>
    <message>
      <source>low p_DC raised</source>
      <translation>p_DC baja, se elevó</translation>
    </message>
    <message>
      <source>mine,MCM,sonar,MILCO,risk,clearance,Bayesian</source>
      <translation>mina,MCM,sonar,MILCO,riesgo,limpieza,bayesiano</translation>
    </message>
    <message>
      <source>mines expected to remain</source>
      <translation>minas restantes esperadas</translation>
    </message>
    <message>
      <source>missed in surveyed water</source>
      <translation>no detectadas en aguas exploradas</translation>
    </message>
    <message>
      <source>mostly missing</source>
      <translation>faltan la mayoría de los valores</translation>
    </message>
    <message>
      <source>nearly determined by the others</source>
      <translation>casi determinada por las demás</translation>
    </message>
    <message>
      <source>nearness alone</source>
      <translation>la cercanía por sí sola</translation>
    </message>
    <message>
      <source>nearness alone at finding hidden hazards among the records</source>
      <translation>la cercanía por sí sola al buscar peligros ocultos entre los registros</translation>
    </message>
    <message>
      <source>nearness to recorded hazards alone</source>
      <translation>la cercanía a peligros registrados por sí sola</translation>
    </message>
    <message>
      <source>no explosion</source>
      <translation>sin explosión</translation>
    </message>
    <message>
      <source>not seen intact</source>
      <translation>no vista intacta</translation>
    </message>
    <message>
      <source>of the area not surveyed</source>
      <translation>del área sin explorar</translation>
    </message>
    <message>
      <source>only the selected or filtered features</source>
      <translation>solo los objetos espaciales seleccionados o filtrados</translation>
    </message>
    <message>
      <source>only {methods}</source>
      <translation>solo {methods}</translation>
    </message>
    <message>
      <source>or false alarms per km²</source>
      <translation>o falsas alarmas por km²</translation>
    </message>
    <message>
      <source>outside the area</source>
      <translation>fuera del área</translation>
    </message>
    <message>
      <source>over 1 in 10</source>
      <translation>más de 1 en 10</translation>
    </message>
    <message>
      <source>over {value:g}</source>
      <translation>más de {value:g}</translation>
    </message>
    <message>
      <source>p_DC</source>
      <translation>p_DC</translation>
    </message>
    <message>
      <source>p_DC from a sonar mosaic</source>
      <translation>p_DC a partir de un mosaico de sonar</translation>
    </message>
    <message>
      <source>p_DC from survey tracks</source>
      <translation>p_DC a partir de trayectorias de exploración</translation>
    </message>
    <message>
      <source>p_DC of each survey</source>
      <translation>p_DC de cada exploración</translation>
    </message>
    <message>
      <source>p_DC predicted</source>
      <translation>p_DC predicha</translation>
    </message>
    <message>
      <source>p_DC used (0: not surveyed)</source>
      <translation>p_DC usada (0: sin explorar)</translation>
    </message>
    <message>
      <source>p_FA</source>
      <translation>p_FA</translation>
    </message>
    <message>
      <source>p_FA as high as p_DC</source>
      <translation>p_FA tan alta como p_DC</translation>
    </message>
    <message>
      <source>p_FA is missing over {share} of the surveyed water. The survey's mean stands in for it.</source>
      <translation>Falta p_FA en {share} de las aguas exploradas. En su lugar se usa la media de la exploración.</translation>
    </message>
    <message>
      <source>p_FA of each survey</source>
      <translation>p_FA de cada exploración</translation>
    </message>
    <message>
      <source>planned search effort</source>
      <translation>el esfuerzo de búsqueda planificado</translation>
    </message>
    <message>
      <source>population</source>
      <translation>población</translation>
    </message>
    <message>
      <source>predict,score,map,model,raster</source>
      <translation>predecir,puntaje,mapa,modelo,ráster</translation>
    </message>
    <message>
      <source>priority,tasking,budget,survey,GPX,KML</source>
      <translation>prioridad,asignación de tareas,presupuesto,estudio,GPX,KML</translation>
    </message>
    <message>
      <source>r with the label</source>
      <translation>r con la etiqueta</translation>
    </message>
    <message>
      <source>risk classes of land</source>
      <translation>clases de riesgo del terreno</translation>
    </message>
    <message>
      <source>route,transit,channel,Q-route,risk,ship</source>
      <translation>ruta,tránsito,canal,ruta Q,riesgo,buque</translation>
    </message>
    <message>
      <source>route,transit,least cost,Q-route,waypoints,ship</source>
      <translation>ruta,tránsito,menor costo,ruta Q,puntos de ruta,buque</translation>
    </message>
    <message>
      <source>samples,negatives,hard negatives,training,hazard</source>
      <translation>muestras,negativos,negativos difíciles,entrenamiento,peligro</translation>
    </message>
    <message>
      <source>score,predict,explain,reasons,points</source>
      <translation>puntaje,predecir,explicar,motivos,puntos</translation>
    </message>
    <message>
      <source>scores of land as they are drawn</source>
      <translation>puntuaciones del terreno tal como se dibujan</translation>
    </message>
    <message>
      <source>scores of land, which are not probabilities</source>
      <translation>puntuaciones del terreno, que no son probabilidades</translation>
    </message>
    <message>
      <source>search,Bayes,posterior,update,lost object</source>
      <translation>búsqueda,Bayes,a posteriori,actualizar,objeto perdido</translation>
    </message>
    <message>
      <source>search,prior,scenario,lost object,Bayesian,probability map</source>
      <translation>búsqueda,a priori,escenario,objeto perdido,bayesiano,mapa de probabilidad</translation>
    </message>
    <message>
      <source>search,sortie,plan,effort,lawn-mower,tracks,GPX,Blackwell</source>
      <translation>búsqueda,misión,plan,esfuerzo,pasadas paralelas,trayectorias,GPX,Blackwell</translation>
    </message>
    <message>
      <source>second charge</source>
      <translation>segunda carga</translation>
    </message>
    <message>
      <source>seen intact</source>
      <translation>vista intacta</translation>
    </message>
    <message>
      <source>several columns could hold the position: {columns}. Keep one.</source>
      <translation>varias columnas podrían contener la posición: {columns}. Deje solo una.</translation>
    </message>
    <message>
      <source>several datums are named: {datums}. Give each datum's rows as a table of its own.</source>
      <translation>se nombran varios datums: {datums}. Pase las filas de cada datum como una tabla aparte.</translation>
    </message>
    <message>
      <source>simulation,Table 4,MSE,coverage,CRPS,Wilcoxon,sensitivity</source>
      <translation>simulación,Tabla 4,MSE,cobertura,CRPS,Wilcoxon,sensibilidad</translation>
    </message>
    <message>
      <source>simulation,training,exercise,demo,minefield</source>
      <translation>simulación,capacitación,ejercicio,demostración,campo minado</translation>
    </message>
    <message>
      <source>some rows are in degrees and some are not. Give them as two tables.</source>
      <translation>unas filas están en grados y otras no. Páselas como dos tablas.</translation>
    </message>
    <message>
      <source>sonar,merge,passes,dependence,buried</source>
      <translation>sonar,fusionar,pasadas,dependencia,enterradas</translation>
    </message>
    <message>
      <source>sonar,mosaic,through the sensor,texture,seabed,calibration</source>
      <translation>sonar,mosaico,a través del sensor,textura,fondo marino,calibración</translation>
    </message>
    <message>
      <source>sonar,tracks,swath,coverage,lateral range,nadir</source>
      <translation>sonar,trayectorias,franja de barrido,cobertura,alcance lateral,nadir</translation>
    </message>
    <message>
      <source>the chance that a lost object lies in each cell</source>
      <translation>la probabilidad de que un objeto perdido esté en cada celda</translation>
    </message>
    <message>
      <source>the chance that mines remain</source>
      <translation>la probabilidad de que queden minas</translation>
    </message>
    <message>
      <source>the column '{column}' gives other zones than that of {crs}, or leaves some out. Give each zone's rows as a table of its own, with its CRS. If these are not zones of the grid, rename the column.</source>
      <translation>la columna '{column}' indica husos distintos del de {crs}, u omite alguno. Pase las filas de cada huso como una tabla aparte, con su SRC. Si no son husos de la cuadrícula, cambie el nombre de la columna.</translation>
    </message>
    <message>
      <source>the column '{column}' has minutes after the decimal point. Write them as in 42° 43.86', or convert them to decimal degrees, and change the heading.</source>
      <translation>la columna '{column}' tiene minutos tras el punto decimal. Escríbalos como en 42° 43.86', o conviértalos a grados decimales, y cambie el encabezado.</translation>
    </message>
    <message>
      <source>the column '{column}' is not in the unit of {crs}. Convert it, or choose the CRS that it is in.</source>
      <translation>la columna '{column}' no está en la unidad de {crs}. Conviértala o elija el SRC en el que está.</translation>
    </message>
    <message>
      <source>the column '{column}' needs a known EPSG code in every row.</source>
      <translation>la columna '{column}' necesita un código EPSG conocido en cada fila.</translation>
    </message>
    <message>
      <source>the column '{column}' says '{datum}', so the positions need a CRS on that datum, not {crs}.</source>
      <translation>la columna '{column}' dice '{datum}', así que las posiciones necesitan un SRC con ese datum, no {crs}.</translation>
    </message>
    <message>
      <source>the column '{column}' says that the rows are corners of outlines. Add the table as a layer, and join them with 'Points to path' and 'Lines to polygons'. If they are separate places, delete the column.</source>
      <translation>la columna '{column}' indica que las filas son vértices de contornos. Añada la tabla como capa y únalos con 'Puntos a ruta' y 'Líneas a polígonos'. Si son lugares separados, elimine la columna.</translation>
    </message>
    <message>
      <source>the column '{column}' seems to hold outlines. If they are those of the rows, give them as WKT in a column headed 'wkt'. If not, delete the column.</source>
      <translation>la columna '{column}' parece contener contornos. Si son los de las filas, páselos como WKT en una columna titulada 'wkt'. Si no, elimine la columna.</translation>
    </message>
    <message>
      <source>the cost of searching</source>
      <translation>el coste de la búsqueda</translation>
    </message>
    <message>
      <source>the density of {layer} around</source>
      <translation>la densidad de {layer} alrededor</translation>
    </message>
    <message>
      <source>the desk dock's codes for scores</source>
      <translation>los códigos de puntuación del panel de gabinete</translation>
    </message>
    <message>
      <source>the geometries must all be in one known CRS.</source>
      <translation>todas las geometrías deben estar en un mismo SRC conocido.</translation>
    </message>
    <message>
      <source>the hemisphere of '{value}' is unclear under a heading that says {side}. Take the hemisphere out of the heading, and give south and west a minus sign.</source>
      <translation>el hemisferio de '{value}' no está claro bajo un encabezado que dice {side}. Quite el hemisferio del encabezado y ponga signo menos al sur y al oeste.</translation>
    </message>
    <message>
      <source>the missing value of {feature}</source>
      <translation>el valor faltante de {feature}</translation>
    </message>
    <message>
      <source>the pattern of records around (the nearest hazard is about {distance} away)</source>
      <translation>el patrón de registros alrededor (el peligro más cercano está a aprox. {distance})</translation>
    </message>
    <message>
      <source>the planned order of search</source>
      <translation>el orden de búsqueda planificado</translation>
    </message>
    <message>
      <source>the published recipe</source>
      <translation>la metodología publicada</translation>
    </message>
    <message>
      <source>the relief around</source>
      <translation>el relieve alrededor</translation>
    </message>
    <message>
      <source>the share of each cell that a survey covered</source>
      <translation>la proporción de cada celda que cubrió una exploración</translation>
    </message>
    <message>
      <source>train,machine learning,random forest,XGBoost,neural network,graph,validation</source>
      <translation>entrenar,aprendizaje automático,bosque aleatorio,XGBoost,red neuronal,grafo,validación</translation>
    </message>
    <message>
      <source>trial,fusion,Fisher,dependence,ROC,confusion matrix,DeFuse</source>
      <translation>prueba,fusión,Fisher,dependencia,ROC,matriz de confusión,DeFuse</translation>
    </message>
    <message>
      <source>trial,sample size,targets,confidence,power</source>
      <translation>prueba,tamaño de muestra,objetivos,confianza,potencia</translation>
    </message>
    <message>
      <source>trial,test,detection,Beta,credible interval,accreditation</source>
      <translation>prueba,ensayo,detección,Beta,intervalo de credibilidad,acreditación</translation>
    </message>
    <message>
      <source>up to 1 in {odds:,}</source>
      <translation>hasta 1 en {odds:,}</translation>
    </message>
    <message>
      <source>up to {value:,}</source>
      <translation>hasta {value:,}</translation>
    </message>
    <message>
      <source>up to {value:g}</source>
      <translation>hasta {value:g}</translation>
    </message>
    <message>
      <source>where a land model applies</source>
      <translation>dónde es aplicable un modelo terrestre</translation>
    </message>
    <message>
      <source>{count:,} hazards lie outside the area, so no sample is drawn from them. Their feature ids begin: {ids}.</source>
      <translation>{count:,} peligros están fuera del área, así que no se toma ninguna muestra de ellos. Sus primeros identificadores son: {ids}.</translation>
    </message>
    <message>
      <source>{count:,} negatives were not drawn, because the area has no room for them. Hazards cover it, or a buffer line lies outside it.</source>
      <translation>No se generaron {count:,} negativos porque no caben en el área. Los peligros la cubren, o una línea de búfer queda fuera de ella.</translation>
    </message>
    <message>
      <source>{count:,} of the {total:,} records in '{layer}' have no geometry, so their land is treated as unrecorded. Their feature ids begin: {ids}.</source>
      <translation>{count:,} de los {total:,} registros de '{layer}' no tienen geometría, así que su terreno se trata como no registrado. Sus primeros identificadores son: {ids}.</translation>
    </message>
    <message>
      <source>{count:,} of the {total:,} records in '{layer}' lie far from the area, and would lie in it with longitude and latitude swapped. Their rows or feature ids begin: {ids}. Mend them or, if they are right, leave them out.</source>
      <translation>{count:,} de los {total:,} registros de '{layer}' están lejos del área, y quedarían dentro con la longitud y la latitud intercambiadas. Sus primeras filas o identificadores son: {ids}. Corríjalos o, si son correctos, exclúyalos.</translation>
    </message>
    <message>
      <source>{count:,} rows with an unknown label are not used.</source>
      <translation>No se usan {count:,} filas con etiqueta desconocida.</translation>
    </message>
    <message>
      <source>{count:,} rows without a position are not used.</source>
      <translation>No se usan {count:,} filas sin posición.</translation>
    </message>
    <message>
      <source>{end} lies in a no-go area, or within twice the position error of one.</source>
      <translation>{end} está en una zona prohibida, o a menos de dos veces el error de posición de una.</translation>
    </message>
    <message>
      <source>{end} lies in water that has not been surveyed. Move it, or allow unsurveyed water.</source>
      <translation>{end} está en aguas que no se han explorado. Muévalo o permita aguas sin explorar.</translation>
    </message>
    <message>
      <source>{end} lies off the map, or where it has no value. Check its position and CRS.</source>
      <translation>{end} está fuera del mapa, o donde este no tiene valor. Revise su posición y su SRC.</translation>
    </message>
    <message>
      <source>{end} lies within reach of the mine '{mine}'.</source>
      <translation>{end} está al alcance de la mina '{mine}'.</translation>
    </message>
    <message>
      <source>{fact} lowers the score</source>
      <translation>{fact} baja el puntaje</translation>
    </message>
    <message>
      <source>{fact} raises the score</source>
      <translation>{fact} sube el puntaje</translation>
    </message>
    <message>
      <source>{fault} It is in the column '{column}'.</source>
      <translation>{fault} Está en la columna '{column}'.</translation>
    </message>
    <message>
      <source>{fault} The earlier files could not be put back either. They are kept in {folders}.</source>
      <translation>{fault} Tampoco se pudieron restaurar los archivos anteriores. Se conservan en {folders}.</translation>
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
      <translation>{field} '{value}' en el objeto más cercano de {layer}</translation>
    </message>
    <message>
      <source>{field} of the nearest of {layer}</source>
      <translation>{field} del objeto más cercano de {layer}</translation>
    </message>
    <message>
      <source>{flaw}: {names}.</source>
      <translation>{flaw}: {names}.</translation>
    </message>
    <message>
      <source>{found:,} detections are more than the {targets:,} targets.</source>
      <translation>{found:,} detecciones son más que los {targets:,} objetivos.</translation>
    </message>
    <message>
      <source>{layer} in the surroundings</source>
      <translation>{layer} en el entorno</translation>
    </message>
    <message>
      <source>{layer} of {value}</source>
      <translation>{layer} de {value}</translation>
    </message>
    <message>
      <source>{length:,.0f} m of track lie in tight turns or short runs, and cover nothing.</source>
      <translation>{length:,.0f} m de trayectoria están en giros cerrados o trechos cortos, y no cubren nada.</translation>
    </message>
    <message>
      <source>{length:,.0f} m of track lie off the grid, and what they cover there is left out.</source>
      <translation>{length:,.0f} m de trayectoria quedan fuera de la cuadrícula, y se omite lo que cubren allí.</translation>
    </message>
    <message>
      <source>{length:,g} km</source>
      <translation>{length:,g} km</translation>
    </message>
    <message>
      <source>{length:,g} m</source>
      <translation>{length:,g} m</translation>
    </message>
    <message>
      <source>{length:.0f} m</source>
      <translation>{length:.0f} m</translation>
    </message>
    <message>
      <source>{length:.1f} m</source>
      <translation>{length:.1f} m</translation>
    </message>
    <message>
      <source>{low:,} to {high:,}</source>
      <translation>{low:,} a {high:,}</translation>
    </message>
    <message>
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <source>{name} (for a layout)</source>
      <translation>{name} (para una composición)</translation>
    </message>
    <message>
      <source>{name} (out of date)</source>
      <translation>{name} (desactualizado)</translation>
    </message>
    <message>
      <source>{name} ({low:g} to {high:g}): {land}, {hazard}</source>
      <translation>{name} ({low:g} a {high:g}): {land}, {hazard}</translation>
    </message>
    <message>
      <source>{parameter} has {names} names for {layers} layers.</source>
      <translation>{parameter} tiene {names} nombres para {layers} capas.</translation>
    </message>
    <message>
      <source>{place} ({name})</source>
      <translation>{place} ({name})</translation>
    </message>
    <message>
      <source>{place}: '{column}' holds '{value}', but '{field}' does not say so.</source>
      <translation>{place}: '{column}' contiene '{value}', pero '{field}' no lo dice.</translation>
    </message>
    <message>
      <source>{place}: QGIS shows it in the wrong place, since a delimited text layer heeds no zones, hemispheres or columns of minutes. Give the file itself as the input, or add it without geometry.</source>
      <translation>{place}: QGIS lo muestra en un lugar equivocado, porque una capa de texto delimitado no atiende a husos, hemisferios ni columnas de minutos. Pase el archivo mismo como entrada, o añádalo sin geometría.</translation>
    </message>
    <message>
      <source>{place}: it has no geometry or position. A contact is never skipped: give it one.</source>
      <translation>{place}: no tiene geometría ni posición. Un contacto nunca se omite: asígnele una.</translation>
    </message>
    <message>
      <source>{place}: its position is outside the range of {crs}. Check the CRS and the axis order.</source>
      <translation>{place}: su posición está fuera del rango de {crs}. Compruebe el SRC y el orden de los ejes.</translation>
    </message>
    <message>
      <source>{place}: the easting {x:.10g} starts with the number of another zone than that of {crs}. Give each zone's rows as a table of its own, with its CRS.</source>
      <translation>{place}: la coordenada este {x:.10g} empieza por el número de un huso distinto del de {crs}. Pase las filas de cada huso como una tabla aparte, con su SRC.</translation>
    </message>
    <message>
      <source>{place}: the geometry is not a point.</source>
      <translation>{place}: la geometría no es un punto.</translation>
    </message>
    <message>
      <source>{place}: the hemisphere is blank.</source>
      <translation>{place}: el hemisferio está en blanco.</translation>
    </message>
    <message>
      <source>{place}: the position cannot be put in {crs}.</source>
      <translation>{place}: no se puede convertir la posición a {crs}.</translation>
    </message>
    <message>
      <source>{place}: the position {x:.10g}, {y:.10g} {fault}</source>
      <translation>{place}: la posición {x:.10g}, {y:.10g} {fault}</translation>
    </message>
    <message>
      <source>{place}: the row has more cells than the header. A value that holds the separator, such as a decimal comma, needs quotes.</source>
      <translation>{place}: la fila tiene más celdas que el encabezado. Un valor que contenga el separador, como una coma decimal, necesita comillas.</translation>
    </message>
    <message>
      <source>{place}: the shape in '{shapes}' lies away from the position in '{points}'. Mend the row, or delete the columns that do not give the place of the record itself.</source>
      <translation>{place}: la forma de '{shapes}' queda apartada de la posición de '{points}'. Corrija la fila, o elimine las columnas que no indican el lugar del propio registro.</translation>
    </message>
    <message>
      <source>{place}: there is no '{field}' column, but '{column}' holds '{value}'.</source>
      <translation>{place}: no hay una columna '{field}', pero '{column}' contiene '{value}'.</translation>
    </message>
    <message>
      <source>{place}: this does not look like a cell of the trial.</source>
      <translation>{place}: esto no parece una celda del ensayo.</translation>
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
      <translation>{runs:,} campos minados, con un promedio de {0:.2f} minas, {1:.2f} MILCO, {2:.2f} minas identificadas, {3:.2f} contactos sin identificar y {4:.2f} explosiones.</translation>
    </message>
    <message>
      <source>{share} of the map is still not surveyed, and no track can cover it. Check the detection and cost rasters there, and that the water is not too narrow for the swath.</source>
      <translation>El {share} del mapa sigue sin explorar, y ninguna trayectoria puede cubrirlo. Compruebe allí los rásteres de detección y de costo, y que las aguas no sean demasiado estrechas para el barrido.</translation>
    </message>
    <message>
      <source>{share} of the mosaic is unlike the seabed of any target, or lacks a further raster. It has no p_DC, and counts as not surveyed.</source>
      <translation>{share} del mosaico no se parece al fondo de ningún objetivo, o carece de un ráster adicional. No tiene p_DC y cuenta como sin explorar.</translation>
    </message>
    <message>
      <source>{strategy}: {fault}</source>
      <translation>{strategy}: {fault}</translation>
    </message>
    <message>
      <source>{value} from {layer}</source>
      <translation>estar a {value} de {layer}</translation>
    </message>
    <message>
      <source>{value} inside {layer}</source>
      <translation>estar {value} dentro de {layer}</translation>
    </message>
  </context>
</TS>
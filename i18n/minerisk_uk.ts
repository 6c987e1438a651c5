<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="uk">
  <context>
    <name>MineRisk</name>
    <message>
      <source>'{field}' is '{value}'. Use mine, nombo, unidentified or a blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{field}' is '{value}'. Use yes or no.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{field}' is '{value}'. Use yes, no or a blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{field}' is blank. Use yes or no.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' belongs to this project's layers. Choose another name or folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' cannot be replaced: {reason}. Close it wherever it is open, or choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' cannot be written: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' holds several layers or sheets: {layers}. Add the ones you mean to the project, or name one as in '{file}|layername={first}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' is a folder, not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' is damaged, or is not a MineRisk model file of this kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' is in model format {version}, which is newer than this MineRisk reads. Update MineRisk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' is incomplete. Either the disk is full, or the format cannot hold this layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' is larger than the limit of {limit} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' is not {encoding} text. Save it as 'CSV UTF-8', or give its encoding (such as windows-1252 or UTF-16) in the advanced parameters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' must end in one of {endings}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}', line {line}: a quotation mark is out of place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{layer}' cannot be edited. Use a GeoPackage, such as 'New evidence layer' makes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{layer}' covers none of the prior, so nothing changed. Check its extent and CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{layer}' is a remaining-mine map, whose cells do not add up to one object. Add the new survey with 'Combine surveys', and run 'Map remaining mines' (mineremaining) again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{layer}' is a remaining-mine map. Give it to 'Plan a search' directly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{layer}' is given twice, so its contacts would count twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is not one of the hub layers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{parameter}' ({name}) cannot be '{value}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{parameter}' ({name}) needs a valid value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{parameter}' must be a list of numbers, not '{value}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{parameter}' must be a whole number, not {value:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{parameter}' must be from {low:g} to {high:g}, not {value:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{parameter}' needs a file name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{parameter}' needs a value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{source}' cannot be opened as '{parameter}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{step}' is no, but '{sequel}' is yes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' does not say which CRS its columns '{x}' and '{y}' are in. Choose it in the CRS parameter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' has more than the limit of {limit:,} rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' has more than the limit of {limit} features.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' has no column '{column}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' has no geometry, and no header row with coordinate columns. Name them latitude and longitude, easting and northing, or x and y, or choose the columns in the parameters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' has no row with a label of 1 or 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' has several columns '{column}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' has two columns named '{column}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' holds no features to diagnose.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' holds no mine, so no detection rate can be measured.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' needs from 2 to {most} columns of methods beside the truth, each with yes or no. These were taken: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}' needs one column 'range', in metres, and one 'probability'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}', feature {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{table}', row {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' could have decimals or thousands. Save the coordinates without thousands separators, or with other than three decimals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not a known CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not a latitude such as 42.731 or 42° 43.860' N.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not a longitude such as -10.2105 or 10° 12.630' W.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not a number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 for hazard, 0 for none, and −1 or nothing for unknown. By default it is the field 'label'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>95% interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>95% interval {low:,} to {high:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A VIF above 5 makes a logistic regression's weights unsteady, and spreads importance over look-alikes. It does little harm to a ranking.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A detour is taken if each added kilometre saves at least this much risk. Raise it for a shorter route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A field of the study may have at most {cells:,} cells and about {contacts:,} contacts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file cannot be read or written: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A graph network needs the position of every row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lateral range curve needs at least two different ranges, none of them below 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lateral range curve needs probabilities from 0 to 1, not all of them 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A layer to record evidence in. It starts with the chosen contacts, if there are any.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A list is a point layer, or a CSV file or spreadsheet with coordinate columns. It may have a title above its header, semicolons, decimal commas, and positions in degrees and minutes. Its other columns are kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A longer transit gives fewer and larger boxes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lower score is better. Each point is a group of targets with its 95% interval, predicted by models that saw nothing of their block of seabed. It should lie near the line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A mapping from an earlier run, instead of targets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A merge radius of {radius:g} m takes in more than {limit:,} pairs of reports. Use a smaller one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A method whose true rate is {rate} passes it with a chance of {chance}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A mine density must be above 0 and at most {limit:,.0f} per km², not {density:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A model needs rows of both labels, but there are {positives} hazards and {negatives} others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A p_DC raster is given twice. One survey must not count as two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A p_FA raster or a density of false alarms needs a p_DC raster to go with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each contact, or a table with coordinates. The fields are id_result (mine, nombo or unidentified) and, as yes or no, charge, watching, explosion, verified, intact and again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each contact. A GeoPackage keeps the form and the symbols inside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point on the map. Without a CRS of its own, it is in that of the raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A random split, which flatters because neighbours fall on both sides, gives AUC {auc:.2f} and macro F1 {f1:.2f} without nearness. Do not plan on those.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raster whose extent and pixels the output gets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A reason tells what the model leans on there, against typical land. It is not evidence of mines, or of their absence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each feature, with its VIF and flags.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each field and estimator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each training strategy, model, feature set, split and test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A score sets the order of survey. It is not a probability, and it releases no land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A search could find nothing. Check that the detection and cost rasters cover the map. On surveyed water, only a sonar that betters the p_DC achieved can gain, unless the dependence is below 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A search never looks where the map is 0, so give some weight to a polygon around all that is possible.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A selection or filter on '{layer}' hides contacts. Use the whole layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A selection or filter on '{layer}' hides {count} of the contacts inside the area. Even resolved contacts tell how densely it was mined, so leaving them out would understate what remains. Use the whole layer or, if you mean it, export the subset as a layer of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A selection or filter on '{layer}' leaves out {count} of its contacts. An assessment needs every contact in its area, resolved ones too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A shapefile would cut long text short in '{file}'. Use a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A spreadsheet, CSV file or layer. Cells hold yes and no, 1 and 0, hit and miss, or ticks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table with a column 'range', in metres from the track, and one 'probability'. Give this, or the next three.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A trial of {size:,} targets, with at most {misses:,} missed, shows a rate above {target} with a confidence of {confidence}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A window may span at most {limit} pixels of the mosaic. Choose a smaller one, or resample the mosaic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AUC of nearness to hazards alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AUC on an even grid of land, after training on hybrid samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AUC on held-out land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Act on an alarm from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Acting on any alarm found {found} of the mines, with {alarms} false alarms. If the methods were independent, it would be {expected} and {expected_alarms}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a contact by clicking on the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add an even grid to measure skill on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add contact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add features of the surroundings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the safest route between the ends of the chosen one. It knows nothing of depth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Additive model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adds distances, hub attributes, raster values and slope to points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adds the field 'distance': the ground metres to the nearest point of the nearest hub, not to its centre or a vertex. It is 0 where the two meet. The layers may be points, lines or polygons, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adds the tracks of the last sortie to the survey so far, maps the mines that remain, and plans the next sortie. Run it again with its combined p_DC, the tracks as they were run, and all the contacts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After a sortie: update the map and plan the next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After each box: the hours, the success, and that of an even search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files (*.*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All hazards, old and new. They replace those in the model file, and a point in one gets their class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All hazards, old and new. They replace those in the model file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All the contacts lie off the map. Check their CRS ({crs}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All the contacts of '{layer}' lie outside the area. Check the layer's CRS ({crs}), and that the axis order of its coordinates is not swapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Allow unsurveyed water</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Along {length:,.0f} m, route '{name}' passes water that has not been surveyed. That may even be land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Along {length:,.0f} m, route '{name}' passes water that the map does not cover. Its risk is at least {risk}, and may be far higher.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An even search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Another seed gives another hunt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any alarm, if independent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Applies Bayes' rule to the map of one lost object. Searched pixels lose probability by their chance of detection, and all others gain. Each update takes its search to be independent of the earlier ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area in which false alarms were recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area of each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area surveyed, km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area to map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area where records were kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area, km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As in 'Combine surveys'. By default it is 1 for remaining mines, and 0 for a lost object.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At 1, a mine that the best pass missed is missed by all, as with one sonar. At 0, passes are independent. 'Combine methods' measures it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At a score of 0.5, with both classes weighing the same, held-out accuracy is {accuracy:.2f} and macro F1 is {f1:.2f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At {density:,.0f} mines per km², this area of {area:,.0f} km² would hold more than {limit:,} mines. Check the area and the layers' CRS, or set a lower density.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attack again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attacked by another system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attacked by the same system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic takes the best model or average on held-out land. Random forest and XGBoost need the XGBoost library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic. Among the records: {charted}. Beyond them: {uncharted}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic: {uncharted}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Backscatter or intensity, in its first band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band 1 is the chance that at least one mine remains in the pixel. Band 2 is the p_DC used, 0 where unsurveyed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band 1 is the score from 0 to 1, which ranks land and is not a probability. Band 2 is 1 where the model applies, and 0 on land unlike any it learnt from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band of p_DC</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band of p_FA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bayes Global cannot explain these contacts at the survey's mean p_DC and p_FA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bayes Global uses only counts and the mean p_DC and p_FA, and takes unidentified contacts for NOMBOs. Bayes Global+ allows for them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bayes Net is also run with each of these.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bayes Net takes its estimate of the density as certain, so its interval is too narrow where much is unsurveyed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best on held-out land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bias of the mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bias of the mode</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue to red, as published</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bold rules were the best for their false alarms. They were picked on this trial, so they will do somewhat worse on new ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Box plots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Box {rank}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Boxes: {boxes}, in {hours} hours. The chance that they find the object is {success}. An even search for as long would have {even}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Boxes: {boxes}, in {hours} hours. They are expected to find {found} of the {total} undiscovered mines, or {success}. An even search for as long would find {even}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brier score of a constant p_DC</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brier score on held-out targets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Budget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Budget, hours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buffers, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By area, the default is four for each hazard, from 1,000 to 8,000. Otherwise this is a cap, met by leaving hazards out at random.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default a tenth of the budget, but at most 5 km² and at least four cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default it is the field 'name'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default it is the whole mosaic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the land is cut into about 75 blocks. Training keeps 8% of this away from held-out land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the pixels of the finest raster, or up to 1000 cells along the longer side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By district</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By these rasters the search could not have failed. Either the prior or the detection is wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS of coordinate columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calibration needs at least {fewest} targets on the mosaic, and there are {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calibration on held-out seabed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calibration targets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. No file was written or changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Candidate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cell size, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cells of {size:g} m would make a map of {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chance of a mine in a pixel of {area} m²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chance of finding the object, or share of the undiscovered mines found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chance of passing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chance that the rate is above the one to be shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chance that the search would have succeeded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Charge fired</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Charge neutralises the mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checks a feature table for repetition, constants and hidden ids.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose p_DC, p_FA and the contacts. If there are none yet, make a new evidence layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the columns of both x and y, or of neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class thresholds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes 1 to 5 run from very low to very high. Every cell that an open hazard reaches into is class 6, whatever its score. A low or very low cell where the model does not apply is class 7, not assessed. A cell that cleared land fills is class 8, released.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clear, no alarm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clearance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clearance statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clearance: the share of mines that the search would detect and classify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cleared areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click for each waypoint, and right-click to end the route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colour-blind safe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column: contact name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column: count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column: truth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column: x or longitude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column: y or latitude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column: {meaning}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns: methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Combine hypotheses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Combine methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Combine surveys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Combined p_DC</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Combined p_FA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Combiners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare estimators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Comparison</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contact lists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts by risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts in '{table}': {count}. Columns read as evidence: {used}. Other columns: {others}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts outside the area, and so left out of the totals: {count}. Identified mines among them that are not yet neutralised: {mines}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts that add most risk: {contacts}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts that matter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts where p_DC is missing or low: {count}. They were seen, so their p_DC was raised to at least half the survey's mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts where p_FA is as high as p_DC: {count}. The sonar tells nothing there, so even an identified mine scores low. Check p_FA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts whose reports disagree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contacts whose reports disagree: {count}. Each has the more dangerous reading, and its 'conflict' field says what was overruled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coordinates cannot be converted from {source} to {target}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correlation matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Create evidence layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cuts a score raster into five styled classes, and tables their areas.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Damage radius, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Densities of hubs, means of rasters and relief, from 0.5 to 16 km around. The published method has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Density of {layer} around</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dependence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dependence between passes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dependence is 0 for independent methods, and 1 if the worse one misses every mine that the better one misses. A high p does not show independence. To be safe, give 'Combine surveys' the upper end of the interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depth, range from the track, image quality and the like. Each gives the value of its first band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Desk assessment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Desk assessment, step by step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detection rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detection rate from a trial</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detection rate of acting on any alarm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Diagnose features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Diagnosis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Different values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to nearest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distributions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distributions of the number of mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Districts or the like, which are held out whole instead of square blocks. A table without positions needs it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Districts or the like. Each gets its own box plots, unless there are study areas.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Do they miss the same mines?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Double-click a contact to centre the map on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draws labelled points in and around recorded hazards, to train a model on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draws positives in the open and cleared hazards, and negatives in the rest of the area. No negative falls in a hazard or outside the area, except on land that was surveyed and found empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each area gets the name of the nearest one, and the distance to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each class's area, and its share of the hazard on held-out land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each factor's share of the mean change in log odds when it alone is made typical. It shows what the model uses, not what causes mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each feature's correlation with it is given too. By default it is the field 'label', if there is one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each feature's own spread, in the layers that have this field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each gets its own box plots.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each is held out in turn, and tested on an even grid of its land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each layer is one account of where the object is. A raster gives a chance for each pixel. A feature spreads its share evenly over itself, blurred by a normal error. The weighted sum adds up to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each new field's name says how it was made, such as dist__roads or near__health__type. Keep those names: 'Predict risk' rebuilds the features from them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pass covers the seabed abeam of it, by its distance from the track. Nothing is covered beyond the ends of a pass, across a gap between the parts of a track, or in a turn tighter than the sonar's reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pixel counts by the share of it in the route's corridor, softened by the position error, and counts once however often it is passed. Without the contacts, a pixel with a chance above 1% counts whole if the corridor touches it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pixel drawn on its own, as in the paper</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each point has a label (1 or 0), a kind, its hazard, its distance from the edge, and the km² that it stands for when skill is measured. Keep those fields: 'Train model' reads them. The next step is 'Add features'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each sampling strategy against each</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Effort</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Elevation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encoding of CSV files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error of the posterior mean, in mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated density: {density} mines per km², from a prior that is uniform up to a bound of {bound}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimates of the mines deployed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimates the mines deployed by four published methods, and exactly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimators are compared on at most {limit:,} contacts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimators of the mines deployed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Even ranks unseen land best. The others are as published, with as many negatives as positives: at random, on a buffer line (hard), on several (mix), or half on those lines and half at random (hybrid).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Even the palest water may hold a mine. Hatched water has not been searched, and grey lies outside the area. Numbers are ranks in the table of contacts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Even {limit:,} targets could not show that. Lower the rate or the confidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Even: positives by area, negatives on a grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every contact that proved not to be a target. Without them there is no p_FA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every estimator's prior is uniform up to this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every mine, with its contact's name if it was detected, and whether it remains.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every target that was laid, found or not. Give these or a mapping.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every test is made on held-out blocks, on each held-out study area, and on a random split. The random split is the published one. It flatters, because neighbouring points fall on both sides of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Evidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exact (MineRisk)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Existing evidence layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Explosion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Explosion detected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Explosion detected, not watching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Explosion detected, watching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the priority areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarm rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarm rate of acting on any alarm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarms per km², instead of p_FA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarms predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarms recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarms: {used:,} on {area:.3g} km². Left out, as not on that part of the mosaic: {off:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False explosion, not watching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False explosion, watching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False positive rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False sighting of an intact mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Far fewer contacts than p_FA predicts: {found} in the area, where false alarms alone should give about {expected}. The contact list may be incomplete, or p_FA wrong. These figures may understate the mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature diagnosis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feed-forward network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field names, separated by commas. Each hub layer that has one gives its nearest feature's value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field: detected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fields in which Bayes Net was better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds a route of a few straight legs with the least risk for its length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the model's features in the table by name, in any order. A category that the model has not seen counts as missing. The fields added are score, applies, class, class_name and reasons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the smallest trial that shows the rate with the confidence, if no more than the allowed targets are missed. Even a good method may fail it, so it also gives the chance of passing. Allowing more misses raises that chance, and the size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fisher's p</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Five classes of score, and recorded hazard, not assessed and released.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Flag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a range of rates: the density, and the chance that the rate is higher.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a table, if it is not called latitude, lat, northing or y.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a table, if it is not called longitude, lon, easting or x.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For an export that mixes open, cleared and cancelled records. Without it, every record is open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For contacts given as eastings and northings, or as a layer with no CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For each count, the probability that so many mines were deployed (p_deployed) and remain (p_remain).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For each estimator and count of mines, its probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For each estimator: its mean scores, its wins, and its test against Bayes Net.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For files that were not saved as UTF-8: windows-1252, windows-1251 or UTF-16, for example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For one search, instead of what speed and spacing give. NoData cannot be searched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For tables whose positions are eastings and northings. It is not the CRS of an output.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For the chance of passing. By default, that of a method which misses half as often as is to be shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For the published strategies. These points are scored, but never learnt from. The even strategy needs none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 'Map remaining mines'. A raster with one band counts as surveyed wherever it has a value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 'Predict risk' or 'Desk assessment'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 'Train model' or 'Desk assessment'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1, instead of a raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1. The survey covers this share of the width, from the left; the rest is NoData.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1: give 95% as 0.95.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1: give 99.6% as 0.996.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From contact lists to remaining mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From edge to edge, both sides and the gap included.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From survey tracks to the safest route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From the end of one track to the start of the next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From the run that made a remaining-mine map. Without them, contacts are told from the map itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From the run that made the map. With them, each contact counts at its own position and identified mines are named.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Further rasters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuses the performance of a sonar survey with what was done to each contact: identification, charge, explosion, verification and second attack. The result is a map of the chance that a mine remains in each pixel, the risk of each contact, and the number of mines left with its 95% interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GPX holds only features with a place, so '{file}' cannot hold this layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gain in an hour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a weight for each of the {count} layers, and a spread for each or one for all. None may be negative. With decimal commas, put semicolons between them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give at least one covariate: a hub layer, a raster or the elevation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give at least one p_DC raster, and either a p_FA raster for each or none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give at most ten values of eW to try, each above 0 and below 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give at most {most} buffers, each from 0.01 to {widest:,} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give either a detection raster (DETECTION) or one probability (PROBABILITY), but not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give either a lateral range curve (CURVE), or a swath (WIDTH, PROBABILITY and any NADIR_GAP), but not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give either a p_FA raster (PFA) or a density of false alarms (FALSE_ALARM_DENSITY), but not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give either calibration targets with any false alarms, or a mapping (MODEL), but not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give every contact in the area, NOMBOs and neutralised mines too: they tell how densely it was mined. The density is estimated from them, and its uncertainty is carried into every figure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give only the stretches on which the sonar was recording. The result feeds 'Map remaining mines'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the recorded hazards too, so that the model can use nearness to them. Without them, the automatic model takes the labelled rows for the records, and the others use no nearness.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the recorded hazards, the area in which records were kept, and whatever layers may bear on where mines were laid. It draws samples, measures their features, trains a model, scores every cell and classifies the map. Each of those steps is also an algorithm of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give your own p_DC and p_FA, or leave them out for a made-up seabed. The defaults are the field of Hammond, Midtgaard and Connors (2021): 2 km by 1 km, with 15 mines on average. The same seed gives the same hunt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives each route the chance that a remaining mine lies within the damage radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives each row of a feature table a score, a class and the reasons for them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives the correlation of each pair of numeric features, each one's variance inflation factor (VIF), and box plots for each study area. A VIF above 5 means that the other features nearly determine that one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives the number of test targets that it takes to show a detection rate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives the posterior of the detection rate, its shortest interval at the confidence, and the chance that it is above the rate to be shown. Finding every one of a few targets does not show a rate of 100%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Graph network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Graph network with distance weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grey has no p_DC, and counts as not surveyed. The mapping holds only for this sonar, its settings and processing, and targets like those used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ground truth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grows compact areas from the best-scoring land until the budget is spent, and ranks them. Cells that a recorded, cleared, surveyed or excluded feature reaches into are left out. With a population raster, land near people counts for more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hatched polygons over the water that has not been searched. They always load with the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hazard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hazard (95%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hazard found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hazard found against land surveyed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hazards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hazards that have been cleared. They are learnt from as hazards, and drawn as released.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Height, pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Heights in metres. It gives the elevation, and the slope in percent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out blocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out land: blocks of {side:,.0f} m in five folds. Training and records were kept {gap:,.0f} m away from them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out land: whole groups, in up to five folds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out seabed, from the least cluttered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden hazards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden hazards among the records</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden hazards: a fifth of the clusters of hazards was hidden at a time, and scored by models from other blocks. This is the skill to expect among the records, if the hazards still unknown lie like the known ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>High</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Highest dependence of a pair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Highest possible density, mines per km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Highest risk of a route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Highest upper end of its 95% interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hours for each km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hours so far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hours that the boxes take</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far hard negatives lie from the nearest hazard, separated by commas. By default 50, 500 and 5000, or 500 for the hard strategy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far to each side of the route a mine can damage the ship.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many of them were found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much survey the ranking saves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hub fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hub fields to copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hub layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hub layers in the base features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hubs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hybrid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hypotheses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Identification</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Identified as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Identified mines not yet neutralised</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Identified mines not yet neutralised: {count}, of which {attacked} attacked with no sign of success.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Identify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If one layer is both the input and the hubs, a feature is not its own neighbour. A feature without a geometry keeps its row and has no distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If one of those values stands for missing data, declare it as NoData.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In '{table}', several columns could hold '{field}': {columns}. Choose one in the parameters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In cells of 2 m by 2 m, each with its own p_DC and p_FA, drawn as in the paper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In order, separated by commas. Features take these names instead of their layers' own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the column '{column}', '{value}' could have decimals or thousands. Save it without thousands separators, or with decimal points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the order to search them, with their hours and gains.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inputs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inputs and parameters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Instead of the same number in each hazard. The even strategy always does this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Is or was a mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It adds the exact method, and scores that do not reward overconfidence. Lower the share surveyed to see them differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It counts at the map's risk for it, but may even be land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It flags a feature that is constant, that only numbers the rows, or that is fixed within each group. A model can use the last two to recognise a place, which is of no use on new land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It gives each method's rates, a test of whether each pair misses the same mines, and the rates of the ways to combine them. The dependence feeds 'Combine surveys'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It gives true negatives, and lowers the score of the land that it covers. It is not drawn as released.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is not for minefields, where finding nothing in one place does not make another more dangerous.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is rounded to whole pixels of the mosaic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is worked out with each sample's own hazard hidden. The published method does not use it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is written only if p_FA rasters are given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is written only if the mapping has learnt from false alarms.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It knows nothing of depth, traffic or turning circles. Give shoals as no-go areas, and check it on the chart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It learnt from {positives:,} positives and {negatives:,} negatives.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It may reach past the area of the records. By default it is that area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It may reach past the land that the model learnt from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It must not be wider than the sonar's swath.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It shares a layer's weight among its features. By default they get equal shares.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins contact lists into one evidence layer with a drop-down form.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins the contact lists of several sorties into one evidence layer, and maps the mines that remain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kind of map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kind of seabed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Known density, mines per km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land and Hazard are each class's share of all that was held out. Mined is the share of the class's own land that was recorded hazard. A class with no held-out hazard may still hold mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land by score. Drag a cut to move it, or pick one with Up and Down and move it with Left and Right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land in it with no record is taken for a negative. Leave out land that no one has reported on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land surveyed, best score first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land that is released, tasked already, or out of reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land to survey for 80% of the hazard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lateral range curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Latitude, longitude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lawn-mower tracks for each box. Save them as GPX for a plotter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' cannot be placed in {crs}. Check its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' cannot be read: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has a p_FA of 1 in pixels so large that this says nothing of how many false alarms they hold. Use smaller pixels, or a density of false alarms.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has coordinates that do not fit its CRS, {crs}, or that lie too far from the other layers. Check its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has costs of 0. Make water that cannot be searched NoData.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has no CRS, so its place and size on the ground are unknown. Assign it one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has no band {band}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has no probability above 0 to search for.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has no value anywhere in the area. Check its extent and CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has no value at any target. Check its extent and CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has no weight above 0 inside the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' has {count} study areas, and the limit is {limit}. Select some.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' holds no feature with a geometry and a weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' holds no feature with a geometry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' holds no open or cleared hazard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' holds no polygon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' holds scores of land, which are not probabilities.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' is far smaller than a cell. Choose a smaller cell size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' is not a raster file. Export it as a GeoTIFF first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' is not georeferenced on a regular grid. Warp it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' lies outside the range of its CRS, {crs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' lies outside the range of the CRS of p_DC. Check its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' must hold lines. Join points with 'Points to path' first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' must hold probabilities from 0 to 1, but its values run from {low:g} to {high:g}. {hint}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}' must hold weights of 0 or more, but its values run from {low:g} to {high:g}. If one of those values stands for missing data, declare it as NoData.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}': {repaired} invalid geometries repaired, {skipped} features without one skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer '{layer}': {repaired} invalid geometries repaired, {skipped} without an area skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lays mines at random, searches for them, and follows up each contact as officers would. The outputs feed 'Map remaining mines', and the ground truth shows how well it did. Use it for training, or to see what a survey can achieve.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns from recorded hazards which land to survey first, and maps it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns p_DC and p_FA from calibration targets, and maps them over a mosaic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns to tell hazard from other land, and saves a model file for 'Predict risk' and 'Score points'. Its skill is always measured on blocks of land, or on groups, that were held out of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legs: {legs}. Length: {length:,.0f} m. Risk: {risk}, against {direct} for the straight line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length beside unknown water, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Likeliest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines along which the sonar was recording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Listed are {listed:,} of {count:,} contacts: the riskiest, and every mine not yet neutralised. The contacts output has them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Live mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load the desk assessment demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load the mine hunt demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Logistic regression</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looks first where an hour finds most. For a lost object the aim is the chance of finding it. For a remaining-mine map it is the number of mines found: known contacts are skipped, and surveyed water is worth only what the new search adds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower end of the interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MILCO reacquired</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MILCO selected for identification</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MILCO, unidentified</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MSE is the posterior mean of the squared error, with its standard error. It rewards overconfidence, which CRPS and the interval do not. A win is the lowest MSE of the paper's four. The published rows are for the paper's design and 40 fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MSE of {estimator}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Macro F1 with the full features. Rows are trained on, and columns are tested on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Made-up country</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Made-up hunt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes one p_DC and one p_FA from those of several surveys.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes one probability map of a lost object from weighted layers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes up a minefield, a survey and its contacts, and keeps the truth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the chance that a mine remains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the risk classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map remaining mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapping</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps where mines probably remain, from sonar performance and contact evidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean p_DC of the surveyed water</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures each covariate layer at each point, in any CRS and at true ground distance. The distance to a polygon is negative inside it. A value that a layer does not have is NULL, never 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures the brightness and texture of the seabed around each cell, and learns from your own calibration targets how often a mine is found on such seabed. Give the targets that were missed too. The saved mapping serves for further mosaics of the same sonar and processing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures the true ground distance from each feature to the nearest hub.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures what detection methods achieve together, and whether they miss the same mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge radius, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Methods combined</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine hunt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine hunting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine identified as a mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine reacquired</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine remains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine seen intact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine, destroyed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine, not neutralised</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine, still there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MineRisk failed: {reason}. The log has the details.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MineRisk models (*.json)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MineRisk needs these libraries, which this QGIS lacks: {names}. Install them from the same source as QGIS, and restart it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mined</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines deployed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines deployed per km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines deployed, by {estimator}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines expected in unsurveyed water</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines expected to have been deployed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines expected to remain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines expected to remain: {mean} (95% interval {low:,} to {high:,}). The chance that none remains is {clear}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines per km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines remaining</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines remaining: lower end of the 95% interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines remaining: upper end of the 95% interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines: {mines:,}. Clear cells: {clear:,}. Truth: '{truth}'. Methods: {methods}. Other columns: {others}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minutes for each turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minutes to reach each box</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Misses allowed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model applies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model comparison</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Models and feature sets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More fields give smaller standard errors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More gives steadier figures, and takes longer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More inputs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most legs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most positives for each strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moves probability away from where a lost object was looked for in vain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>NOMBO</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nadir gap, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names of the hub layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names of the rasters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names, separated by commas. By default those of lines or polygons. Rasters, elevation and slope always are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Navigation error, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearest settlement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearness alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearness to recorded hazards alone needed {land}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearness to the hazards needs a position for each row of the table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only if it is not called '{field}' or by the paper's name for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only if it is not called name, contact or id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only if it is not called truth, mine or target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Negatives</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Negatives that did not fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neither missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neutralise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neutralised</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New evidence layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New evidence layer…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No contact list has a column '{column}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No contacts were given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No false alarm of '{layer}', or too little of the area, lies on the mosaic. Check the CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No feature varies among the samples. Check that the covariate layers cover the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No hub layer has a field '{field}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No open or cleared hazard lies in the area. Check the CRS of both layers, and the statuses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No part of the area has been surveyed. The figures rest on the prior, not on a search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No route keeps {margin:g} m from water that is unknown or not surveyed, {reach:g} m from identified mines, and out of the no-go areas. Survey a wider lane, or allow unsurveyed water.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No scored land is left once the recorded, released and excluded land is taken out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No second attack despite an intact mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No second attack despite no explosion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No track of '{layer}' covers any of the grid. Check its CRS, and that the swath is not far narrower than a cell or wider than the tracks are long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No vector layer has a field '{field}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No-go areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No. A low score cannot be relied on here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>NoData and 0 mean not surveyed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None remains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None stands out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not assessed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not in the plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not needed: the model names its fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not surveyed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not surveyed: {area} km², or {share} of the area. The total includes {like_rest} mines there, at the density of the surveyed part. At the prior's mean density it would be {by_prior}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing in '{layer}' is like the seabed that the mapping was learnt on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number expected to be found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of positives</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of a lost object, on any scale, or from 'Map remaining mines'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the made-up seabed. It is not used with a p_DC raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the output, unless it takes the grid of a raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Off the map, so not assessed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On held-out land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On held-out land, surveying the best-scored {land} reached {target:.0%} of the hazard (95% interval {low} to {high}). The AUC was {auc:.2f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On held-out seabed the mapping did no better than a constant p_DC. Do not rely on how it varies.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On {share} of the map a low score cannot be relied on, and is classed as not assessed. That land is unlike what the model learnt from, lacks covariates, or has no records.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with each estimate and a chart of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the flags, the correlation matrix and the box plots.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the held-out calibration and the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the map, totals, distributions, contacts by risk, inputs and parameters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the result and a chart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the scores beside the published ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the skill on held-out land, the map, the classes, what the model leans on, and the inputs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the skill on held-out land, what the model leans on, and the inputs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the success curve, the map and the boxes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One HTML file with the tables and ROC curves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One for each layer, in order, on any scale. By default they are equal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One for each p_DC, in the same order, or none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One line, with the fields of 'Route risk'. Save it as GPX for a plotter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One lost object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the first missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the second missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only {area:g} km² of the budget could be placed: no more land is free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a model in the designer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other land to leave out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other object identified as a mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Over the ground, along the tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PESOS multiplies the density by the area, which ignores how many mines have been seen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PESOS,Bayes Global,Bayes Net,estimator,compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pairs of contacts within {distance:g} m: {count:,}, the closest first. Each contact counts as an object of its own. Merge any that are one object reported twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pairs of methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pearson's r for each pair of numeric features.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>People count within, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>People in each pixel or km². Land near them ranks higher.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Picks compact, ranked areas to survey first, within a budget.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixel size, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain data that any QGIS with MineRisk can score with. It holds the positions of the recorded hazards.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain data, to apply to further mosaics.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan a search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan a search, and update as if it failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Planned tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plans a search for one lost object, works out what its tracks cover, and updates the map as if nothing were found. Run it again on that map to plan the search after it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point layers, CSV files or spreadsheets, with a row for each contact.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points in the CRS of the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons or points of suspected or confirmed hazards, or of incidents.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons with their rank, area, score, reasons and nearest settlement.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Population</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Population density and the like. Each gives the value of its first band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Position error, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Positives</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Positives in each hazard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Positives in proportion to area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Posterior</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Posterior mean of the rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predict risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Print layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prior weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prior α</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prior β</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Priorities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Priority areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Priority {rank}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability B</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability density</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of detection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of detection and classification (p_DC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of detection everywhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of each number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of false alarm (p_FA)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability that a mine remains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability that no mine remains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Published recipe ({model})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>QGIS cannot read line {line} of '{table}', and leaves it out of the layer. Mend its position or quotation marks, or give the file itself as the input.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROC curves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random forest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random split, which flatters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ranks boxes to search within a budget, with their tracks and chance of success.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters, and layers of points, lines or polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rate that is exceeded with the confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rate to be shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads a trial in which several methods went over the same ground: a row for each cell, a column that says whether it held a mine, and a column for each method that says whether it gave an alarm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads the contact lists of several sorties and systems into the one layer that 'Map remaining mines' takes. With no input, the layer is empty and ready to digitise into.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ready-made models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reasons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rebuilds the model's features from the covariate layers, which it finds by name, and scores the centre of every cell that the area reaches into. The next step is 'Classify risk'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Record evidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recorded hazard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recorded hazards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recorded hazards around</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Records cover</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Records: {open:,} open, {cleared:,} cleared, {cancelled:,} cancelled (not used), and {empty:,} surveyed and found empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Released by clearance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Relief around</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remaining mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repeats the study of Hammond, Midtgaard and Connors (2021), whose design the defaults are: the MSE and bias of each estimate of the mines deployed, win counts, Wilcoxon tests, and the effect of a wrong eW.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reports from different lists within this ground distance are one contact. Without it, nothing is merged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reports read: {reports}. Contacts: {contacts}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reruns the published experiments on your own records.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Risk classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Risk of the route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Risk of the straight line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Risk that is worth a further km</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roads, rivers, front lines, settlements and the like. Each gives the ground distance to its nearest feature.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route '{name}' of '{layer}' is not a line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route '{name}' passes within reach of identified mines: {mines}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route '{name}': risk {risk}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route {number}, planned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Routes with their risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Safest route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample hazards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples by kind: {counts}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples, or any places to score. A line or polygon is measured at one point of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sampling strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sand with patches of rough ground</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save classes…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save edits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Says what a trial shows of a method's detection rate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scored points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores every cell of an area with a saved model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores every estimator on simulated minefields whose truth is known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores in each field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search boxes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search planning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Second charge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Second charge fired</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seen intact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Separated by commas. By default every other column of yes and no is a method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set this only if the density is known. Otherwise it is estimated, which gives honest intervals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settlement name field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settlements</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several columns could hold the position: {columns}. Choose two in the parameters, or rename the rest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share found so far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of fields in which the exact 95% interval held the truth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of held-out land to survey to reach 80% of its hazard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of land to survey by nearness to hazards alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of mines that no sonar can find</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of mines that the search would detect and classify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the area that is not surveyed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the map where the model applies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the mosaic that is unlike the seabed of any target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the targets detected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share surveyed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shares of the held-out land, and of its hazard:
{classes}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Side of held-out blocks, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simulate a mine hunt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simulated evidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simulated p_DC</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simulated p_FA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simulation study</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size of each area, km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skill is measured on held-out land, so the table needs positions, or a group field with at least two groups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slope</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sonar mosaic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sonar performance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source ids that stand on more than one contact: {count}, such as '{source}'. If a list was added twice, its contacts now count twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Speed, knots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spread field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spreads, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Squared error of the mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status values are given, but no status field. Choose the field that holds them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statuses that mean cancelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statuses that mean cleared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statuses that mean open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Study area name field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Study areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Study areas need a position for each row of the table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Success against effort</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Success of an even search for as long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Success of the best plan cell by cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as buried ones. It lowers the result by that share, so leave it at 0 if the inputs allow for it already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Survey budget, km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Survey first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Survey priority</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Survey tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Surveyed land where nothing was found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Surviving mine seen intact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suspiciously close pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Swath width A, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the grid of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Takes the inputs of 'Map remaining mines', and gives the distribution of the number of mines deployed by Bayes Net as published, Bayes Global, Bayes Global+, PESOS and MineRisk's exact method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Targets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Targets needed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Targets: {used:,}, of which {found:,} detected. Left out, as not on the mosaic: {off:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tell from the raster: two bands are remaining mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Texture is measured in a square this wide, of at least seven cells, and in one three times as wide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That detection rate, if the methods were independent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That false alarm rate, if the methods were independent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That looks like percent: divide it by 100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That would be more than {limit:,} areas. Make them larger, or lower the budget.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That would be {count:,} samples, and the limit is {limit:,}. Ask for fewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The CRS of eastings and northings, and of the output. Latitudes and longitudes are read as WGS 84 unless this is another geographic CRS. Without it, the output takes the CRS of the existing layer or the first list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The area is too small to cover any part of a pixel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The areas add up to no more than this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The areas are where mines are most likely. Their outlines are not paths to walk, and land outside them is not released.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The average density. The number laid varies by chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The band to read, where the raster has several.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best cells, with no turns or transits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best combiners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best of many trials is partly luck, so differences of a few points mean little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The boxes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The boxes take only {used} of the {budget} hours. No further box that would find anything fits in the rest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The budget is smaller than one cell of {area:g} km². Raise it, or make a map with smaller cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The budget is too small for a map this large. Raise it, or clip the map first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The budget is too small for a single box. Raise it, or narrow the spacing or shorten the transit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The capture curve in the metadata of '{layer}' is damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cells of a remaining-mine map are independent, and are not scaled to add up to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of detecting a neutralised mine's explosion when watching.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of detection and classification. 0 is not surveyed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of detection and classification. NoData is not surveyed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of each number of remaining mines. The darker ones make up the 95% interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of finding a MILCO again to identify it. It affects only simulation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of noticing a neutralised mine's explosion unwatched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of taking the charge's own blast for a mine's unwatched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance of taking the charge's own blast for a mine's when watching.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a charge fired at a mine disables it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a harmless object is called a mine.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a mine remains at this contact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a mine seen intact prompts no second attack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a mine, once inspected, is called a mine.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a missing explosion prompts no second attack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that another system, or a second attack, finds the mine again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that it is above {target} is {chance}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that one search at the track spacing finds what is there. Give this, or one figure for everywhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that someone watches an attack, where that is not recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that the object lies in each pixel, on any scale.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that the object lies in each pixel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that the search would have found the object there. NoData is not searched. It may have any grid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that verification reports an intact mine where none is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that verification sees a mine that survived the attack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance, from 0 to 1, of a MILCO in a pixel of this raster that holds no mine. It may have another grid or CRS than p_DC. Give this or a density of false alarms.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance, from 0 to 1, that a mine in a pixel becomes a MILCO. NoData and 0 mean not surveyed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance, from 0 to 1, that a mine in the swath is detected and classified.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class thresholds must be four rising numbers between 0 and 1, such as 0.1, 0.2, 0.4, 0.6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The classes set the order of survey. None of the five says that land is free of mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The colours of the five classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The column 'p_remain' of '{layer}' must hold probabilities from 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The column '{column}' holds numbers, but also '{value}'. Correct that, or leave it blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The column '{column}' of '{table}' needs a number in every row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The column '{column}' of '{table}' needs a whole number in every row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The confusion matrix and rates of each method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The confusion matrix and rates of each rule, and whether it is among the best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The contacts, with the chance that each is or was a mine (p_mine) and that a mine remains (p_remain).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The contacts, with what the crew would have recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The counts table would have more than {limit:,} rows. Leave that output out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The damage radius and position error reach over more than {limit:,} pixels. Use a coarser map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The darker counts make up the 95% interval. The figures hold only as far as p_DC, p_FA and the sensor parameters are right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The density was taken as known: {density} mines per km².</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The effort raster is the best plan cell by cell. The boxes and tracks are what a crew can follow, with turns and transits counted. They know nothing of depth or known mines: make those NoData in the cost raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The evidence changed during the search for a route. Try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The evidence favours a density above the {density:g} mines per km² that was set. These figures understate the mines unless that setting is certain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The evidence on contact '{name}' cannot occur with these sensor parameters and a p_FA of {p_fa:g}. Check the contact, and any parameter that is exactly 0 or 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The evidence so far. It is copied into the output, and not changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The exact method uses all the evidence and carries the density's uncertainty. Rely on that one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The expression '{expression}' cannot be evaluated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The feature '{name}' holds text, but the model learnt it from numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The features to measure from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The features to measure to.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field '{field}' is too short to hold '{value}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field '{field}' of '{layer}' holds statuses of unknown meaning: {values}. Add each to the open, cleared or cancelled values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field '{field}' of '{layer}' needs a number of 0 or more in every feature.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field that names them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The format of '{file}' cannot keep the field name '{field}'. Use a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The four scores at which low, medium, high and very high begin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The hazards lie in only {count} blocks, which is too few to measure skill reliably.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The hazards that the samples were drawn from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The held-out skill is almost perfect. Check that no feature gives the label away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The identified mines within reach, then the contacts that add most risk, each with its distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input with a field for each feature. A shapefile cannot hold their names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input with the new fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input, with the distance and the copied fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The inputs have changed since this map was made. Run it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The label field '{field}' cannot also be a feature.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The label field '{field}' holds '{value}'. It may hold 1 for hazard, 0 for none, and −1 or nothing for unknown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer of districts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layers have changed since this map was made. Run it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lists hold more than the limit of {limit:,} contacts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map would have {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mapping needs further rasters with these names: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mapping was learnt on pixels of {learnt:.3g} m, but those of '{layer}' are {given:.3g} m. Texture depends on them, so resample the mosaic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The median, the middle half, and the 5th to the 95th percentile. A model is least reliable in an area whose boxes lie apart from the rest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method builds on Desk-AId (arXiv 2405.09444).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is the Bayesian network of Hammond, Midtgaard and Connors (Remote Sensing 13:4359, 2021).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model needs features that the table does not have: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model that made the raster. With its covariates, it gives each area's reasons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model that was trained</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model's feature '{name}' does not come from a layer, so it cannot be rebuilt for a map. Use 'Score points' on a table that has it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most targets that may be missed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The nadir gap must be narrower than the swath, whose width includes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The nearest hub's values. A name that the input has already gets a number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The number of looks at each cell in the best plan.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The number of test targets in the trial.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output '{file}' is the same file as an input or another output. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output of 'Add features', or any layer, CSV file or spreadsheet with a row for each place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output of 'Add features', or any table with the model's features.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The p_FA raster has no value anywhere in the surveyed area. Check its extent and CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The picture is coarser than the map: each point shows the highest value that it covers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pictures show the first {count} numeric features.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plan has more than {limit:,} tracks. Widen their spacing, or leave that output out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plan takes no longer than this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prior is a Beta distribution, like α finds and β misses seen before. With 1 and 1, every rate is as likely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prior is uniform up to this. Without it the bound is 64, or four times the likeliest density if that is more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The radius over which the population is averaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rank of each cell's first look, from 1. It is 0 outside the plan.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster has no second band to say where the model applies, so no cell is marked as not assessed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster would have {width:,} × {height:,} pixels, and the limit is {limit:,} in all. Check the pixel size, the extent and the CRS of each layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rasters lie too far apart for one grid. Check the CRS of each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rasters may have any grids. The result has the finest pixels of p_DC, and covers all of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report shows how well the model ranked land that it had not seen, against simpler methods. Read it before you trust the map. Land unlike any that the model learnt from is never drawn as low, but as not assessed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The route has more only if there is no other way through.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The route keeps out of no-go areas, away from unknown and unsurveyed water, and beyond the reach of identified mines: the damage radius plus three position errors. It is scored as 'Route risk' would score it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The route keeps twice the position error away from them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same inputs and seed give the same result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same rate of false alarms everywhere. The paper's p_FA of 0.0001 in a 4 m² cell is 25 per km².</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same sonar tends to miss the same mine twice, so by default each pixel takes its best survey. Lower the dependence only for methods that are known to miss different mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples do not cover the land evenly, so the shares of land are only shares of the samples. Add the check grid in 'Sample hazards'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of MILCOs that someone is sent to identify.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of attacks that are verified although an explosion was detected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of attacks that are verified when no explosion was detected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of identified mines that another system is sent to attack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of identified mines that the identifying system attacks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of the hazard on held-out land that had these scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The side of the map's square cells. Their centres are scored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The simulation would hold more than the limit of {limit:,} mines and false alarms. Use a smaller area, or a lower density or p_FA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The standard deviation along each axis: one for each layer, or one for all. Rasters are not blurred.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The standard deviation of the sonar's position along each axis. It blurs the edges of each pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The standard deviation, along each axis, of a mine's position relative to the ship: navigation and survey together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The start and the end are the same point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The status '{value}' is in two of the lists.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The steps of Desk-AId: draws samples, adds their features, trains a model, scores the area and classifies it. The map sets the order of survey, and releases no land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The study area '{name}' holds no recorded hazard, so nothing can be tested there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The style of '{layer}' cannot be written. Is the disk full?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The survey's performance in each pixel, with NoData where it did not search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The totals and the map are up to date.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The totals are up to date. The map is not yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tracks are more than {limit:,} times as long as the sonar's reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The water that the totals are about. It may reach past the rasters. Without it, the extent of p_DC is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole width of the blind strip under the sonar.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their misses, Fisher's exact test, their dependence, and the rates of the two together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is not enough memory for this job. Use larger cells or a smaller area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These columns only name a row or a group, and are not used: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These features of the model cannot be rebuilt: {names}. Give the layers and fields that they name, under those names. The hub layers are: {hubs}. The rasters are: {rasters}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These inputs give no '{parameter}'. Leave that output out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are drawn as a class of their own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are known already, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This assessment sets the order of survey. It releases no land, and a score is not a probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This cannot be 'no' when a later step says 'yes'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is the skill to expect where no records were kept. Intervals come from resampling the blocks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This map sets the priority of survey. It releases no land, and no class means free of mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model does not beat {rival}: it needs {ours} of the land surveyed, against {theirs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model does not clearly beat surveying in random order on held-out land. Do not rely on its low classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model was trained without nearness, so the records given here do not change its scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This takes each target for an independent test, on ground and targets like the real ones. It shows no conformity with any standard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To bring in field results without training again, give the records as they are now. A score sets the order of survey. It is not a probability, and it releases no land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To see or change its steps, open it from the MineRisk menu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total area, km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Totals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Track spacing, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trained on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trains a model on a feature table, and measures it on held-out land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trains each model on each sampling strategy, with the base features and with all, and tests it on each strategy and on an even grid of land. The defaults of 'Desk assessment' are measured beside them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tree models need XGBoost. Choose another model, or run this with QGIS's own Python (on Windows, in the OSGeo4W Shell) and restart QGIS: python -m pip install --user --no-deps {package}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trial size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trial table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>True detection rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>True positive rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>True rate expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Truth within the 95% interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns survey tracks into p_DC, maps the mines that remain, and finds the safest route through them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns the tracks of a sonar and its lateral range curve into a p_DC raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two layers are both named '{name}', so their features would be too. Rename one, or give names in {parameter}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unidentified</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unless they go by area. A recorded point gives one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Update after a failed search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Updated probability map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Upper bound of the prior, in mines per km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Upper end of the interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to explain why another tool gives another figure. For decisions, use 'Map remaining mines'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use nearness to recorded hazards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value of {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values of the status field, separated by commas, in quotes if they hold one. These are understood anyway: {values}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verified</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verified after an explosion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verified after no explosion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verified afterwards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Very high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Very low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Visible extent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watching for the explosion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Water outside the boxes is not clear: it only comes later. The tracks know nothing of depth or of known mines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Water that the map does not cover is unknown, not safe. A route that comes near it gets only a lower bound, marked in the field 'at_least'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Water without a p_DC is not surveyed. It is hatched, never shown as clear, and taken to be mined as densely as the rest. The figures hold only as far as p_DC, p_FA and the sensor parameters are right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the model leans on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where a point of this picture covers several cells, it shows the gravest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where a row stands for several cells. Needed only if it is not called count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where mines are more likely to have been laid, on any scale. NoData is average; no water gets under 1% of that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the mosaic has no data, or the seabed is unlike that of any target, there is no p_DC. Read the report's held-out calibration before you rely on it. The method has not been validated on real targets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Width, pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wilcoxon signed-rank tests of MSE against Bayes Net</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Window, m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With a merge radius, reports of one contact from different lists become one point that keeps every source id and all recorded evidence. Where they disagree, the more dangerous reading wins, and the field 'conflict' says what was overruled. Two reports from the same list are never merged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With only {count} targets, p_DC is uncertain on every kind of seabed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the full features, on an even grid of land, after training on hybrid samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the model and its covariates, each area gets the leading reasons at its best cell. Save as GeoPackage, KML or, for a GPS, GPX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the risk, the lengths beside unknown and unsurveyed water, and the identified mines within reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With {found:,} of {targets:,} targets found, the detection rate is about {mean}. Its {confidence} interval is {low} to {high}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without a choice, all fields are features but the label, the group, coordinates and ids.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without a choice, all that this QGIS can run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without it, each feature is an area, known by its id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Working out the totals…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Working them out…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wrong values of eW to try</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>XGBoost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>XGBoost is not installed, so the tree models are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes where the target was detected and classified, else no. By default it is the field 'detected'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a slope of {value}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a survey that found nothing here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>among the contacts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an elevation of {value} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>any</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>as published</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chance that none remains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>charge fired</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>classes,thresholds,legend,area,risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>compare,experiment,ROC,F1,sampling,study area,Desk-AId</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>constant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>contacts,MILCO,import,merge,sortie,CSV</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>correlation,VIF,collinearity,box plot,features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>distance,nearest,hub,join,road,neighbour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>explosion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fNS and fNA are shares of the same mines, but add up to {total:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>features,covariates,distance,sample raster,slope,enrich</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>filter: {filter}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>id-like: fixed within each group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>id-like: it names the row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>identified mines not yet neutralised</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in unsurveyed water</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has no geometry or position. A contact is never skipped: give it one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its position is outside the range of {crs}. Check the CRS and the axis order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>km² in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>landmine,hazard,SHA,CHA,survey,priority,risk,machine learning,Desk-AId</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>looks: up to {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>low p_DC raised</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mine,MCM,sonar,MILCO,risk,clearance,Bayesian</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mines expected to remain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>missed in surveyed water</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mostly missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nearly determined by the others</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nearness alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nearness alone at finding hidden hazards among the records</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nearness to recorded hazards alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no explosion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not seen intact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>of the area not surveyed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only the selected or filtered features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only {methods}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>or false alarms per km²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>outside the area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>over 1 in 10</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>over {value:g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_DC from a sonar mosaic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_DC from survey tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_DC of each survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_DC predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_DC used (0: not surveyed)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_FA as high as p_DC</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_FA is missing over {share} of the surveyed water. The survey's mean stands in for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p_FA of each survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predict,score,map,model,raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>priority,tasking,budget,survey,GPX,KML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>r with the label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>route,transit,channel,Q-route,risk,ship</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>route,transit,least cost,Q-route,waypoints,ship</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>samples,negatives,hard negatives,training,hazard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>score,predict,explain,reasons,points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>search,Bayes,posterior,update,lost object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>search,prior,scenario,lost object,Bayesian,probability map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>search,sortie,plan,effort,lawn-mower,tracks,GPX,Blackwell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>second charge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>seen intact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>simulation,Table 4,MSE,coverage,CRPS,Wilcoxon,sensitivity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>simulation,training,exercise,demo,minefield</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sonar,merge,passes,dependence,buried</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sonar,mosaic,through the sensor,texture,seabed,calibration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sonar,tracks,swath,coverage,lateral range,nadir</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the density of {layer} around</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the missing value of {feature}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the pattern of records around (the nearest hazard is about {distance} away)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the published recipe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the relief around</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>train,machine learning,random forest,XGBoost,neural network,graph,validation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>trial,fusion,Fisher,dependence,ROC,confusion matrix,DeFuse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>trial,sample size,targets,confidence,power</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>trial,test,detection,Beta,credible interval,accreditation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>up to 1 in {odds:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>up to {value:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>up to {value:g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} hazards lie outside the area, so no sample is drawn from them. Their feature ids begin: {ids}. Check their coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} negatives were not drawn, because the area has no room for them. Hazards cover it, or a buffer line lies outside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} rows with an unknown label are not used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} rows without a position are not used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{end} lies in a no-go area, or within twice the position error of one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{end} lies in water that has not been surveyed. Move it, or allow unsurveyed water.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{end} lies off the map, or where it has no value. Check its position and CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{end} lies within reach of the mine '{mine}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{fact} lowers the score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{fact} raises the score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} '{value}' at the nearest of {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} of the nearest of {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{flaw}: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{found:,} detections are more than the {targets:,} targets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer} in the surroundings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer} of {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length:,.0f} m of track lie in tight turns or short runs, and cover nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length:,g} km</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length:,g} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length:.0f} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length:.1f} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{low:,} to {high:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} (out of date)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} ({low:g} to {high:g}): {land}, {hazard}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} has {names} names for {layers} layers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place} ({name})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place}: the geometry is not a point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place}: the position cannot be put in {crs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place}: the row has more cells than the header. A value that holds the separator, such as a decimal comma, needs quotes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place}: there is no 'id_result' column, but '{column}' holds '{value}'. If that column gives the identification, choose it in the parameters. If not, add an 'id_result' column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place}: {fault}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{runs:,} fields, on average with {0:.2f} mines, {1:.2f} MILCOs, {2:.2f} identified mines, {3:.2f} unidentified contacts and {4:.2f} explosions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the mosaic is unlike the seabed of any target, or lacks a further raster. It has no p_DC, and counts as not surveyed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{strategy}: {fault}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} from {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} inside {layer}</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
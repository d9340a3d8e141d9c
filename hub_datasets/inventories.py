"""The candidates of every fixed inventory, by the label that each source uses.

The classes are the sources'. The ids and definitions are model-written, from the class names and training examples,
and are not the sources' annotation guidelines. Changing a word here changes the views and every result on them.
"""

from agrijev.modeling_agrijev.records import Candidate


def _named(*entries: tuple[str, str, str]) -> dict[str, Candidate]:
    """For a source whose labels are fit to be names: (label, id, definition)."""
    return {label: Candidate(id_, label, definition) for label, id_, definition in entries}


def _coded(*entries: tuple[str, str, str]) -> dict[str, Candidate]:
    """For a source whose labels are codes: (label, name, definition)."""
    return {label: Candidate(name.lower().replace(" ", "_"), name, definition) for label, name, definition in entries}


AGRINER = _coded(
    ("RP", "research problem", "The question or effect under study."),
    ("R", "resource", "An organism, material or other thing that is studied or used."),
    ("P", "process", "A natural or managed activity or change."),
    ("LOC", "location", "A place or region."),
    ("METH", "method", "A technique or procedure of the study."),
    ("S", "solution", "What is proposed to solve the problem."),
    ("T", "technology", "A tool, instrument or software system."),
)

FAIRAGRO = _coded(
    ("cropSpecies", "crop species", "A kind of cultivated plant."),
    ("cropVariety", "crop variety", "A named cultivar."),
    ("soilTexture", "soil texture", "Sand, silt, clay or a mix of them."),
    ("soilReferenceGroup", "soil reference group", "A soil class, such as Cambisol."),
    ("soilDepth", "soil depth", "The depth of a layer or sample."),
    ("soilBulkDensity", "soil bulk density", "Soil mass per volume."),
    ("soilPH", "soil pH", "Soil acidity or its value."),
    ("soilOrganicCarbon", "soil organic carbon", "Organic carbon or matter in soil."),
    ("soilAvailableNitrogen", "soil available nitrogen", "Nitrogen in soil."),
    ("country", "country", "A nation."),
    ("region", "region", "A state, district or natural area."),
    ("city", "city", "A city, town or village."),
    ("latitude", "latitude", "A north or south coordinate."),
    ("longitude", "longitude", "An east or west coordinate."),
    ("startTime", "start time", "When something began or took place."),
    ("endTime", "end time", "When something ended."),
    ("duration", "duration", "A length of time."),
)

AGRICHN = _named(
    ("粮食作物类", "grain_crop", "谷物、豆类和薯类"),
    ("经济作物类", "cash_crop", "纤维、油料、糖料等作物"),
    ("饲料作物类", "forage_crop", "牧草和饲用植物"),
    ("蔬菜类", "vegetable", "作菜食用的植物"),
    ("水果类", "fruit", "水果和果树"),
    ("畜禽类", "livestock", "人工饲养的陆生动物"),
    ("水产类", "aquatic_product", "养殖或捕捞的水生生物"),
    ("其他生物", "other_organism", "其余生物及其分类名称"),
    ("产品类", "product", "农产品及其加工品"),
    ("病虫草害", "pest_disease_weed", "植物病害、害虫和杂草"),
    ("疾病", "disease", "人或动物的疾病"),
    ("农药", "pesticide", "防治病虫草害的药剂"),
    ("肥料", "fertilizer", "为作物提供养分的物料"),
    ("营养物质", "nutrient", "营养元素或成分"),
    ("农业技术", "technique", "农事操作和生产方法"),
    ("农业设备", "equipment", "机械、工具和器材"),
    ("农业设施", "facility", "生产用的建筑和场地"),
    ("土壤类型", "soil_type", "土壤的种类或质地"),
    ("土壤墒情", "soil_moisture", "土壤水分状况"),
    ("气象现象", "weather", "天气和气象灾害"),
    ("水文现象", "hydrology", "洪涝、积水等水情"),
    ("水域", "water_body", "河湖、池塘等水体"),
    ("温度", "temperature", "温度值或范围"),
    ("时间", "time", "日期、季节或时段"),
    ("地名", "place", "国家、地区或地点"),
    ("人名", "person", "人的姓名"),
    ("组织结构", "organization", "机构、企业或团体"),
)

CROP_ENTITIES = {
    "en": _named(
        ("Crop Variety", "crop_variety", "A crop, cultivar or breeding line."),
        ("Disease", "disease", "A disease or its pathogen."),
        ("Pest", "pest", "An insect, weed or other harmful organism."),
        ("Geographic Location", "location", "A country, region or site."),
    ),
    "zh": _named(
        ("作物品种", "crop_variety", "作物、品种或育种材料"),
        ("疾病", "disease", "病害或虫害"),
        ("地理位置", "location", "国家、地区或地点"),
    ),
}

NO_EVENT = ("No Event", "无事件")
CROP_EVENTS = {
    "en": _named(
        ("Planting or Production Trial", "trial", "Crops are grown, managed or tested."),
        ("New Variety Release or Breeding", "new_variety", "A variety is bred, approved or released."),
        ("Variety Mutation", "mutation", "A genetic change arises or is induced."),
        ("Pest Impact", "pest_impact", "Pests or diseases affect a crop."),
        ("Climate or Weather Event", "weather", "Weather or climate affects farming."),
        ("Yield Record", "yield_record", "A notable yield is reported."),
        ("Policy Release", "policy", "A policy, plan or rule is issued."),
    ),
    "zh": _named(
        ("种植或生产试验", "trial", "作物的种植、管理或试验"),
        ("新品种发布或选育", "new_variety", "品种的选育、审定或发布"),
        ("品种变异", "mutation", "自然或诱发的遗传变异"),
        ("病虫害影响", "pest_impact", "病害或虫害影响作物"),
        ("气候或天气事件", "weather", "天气或气候影响生产"),
        ("产量新纪录", "yield_record", "产量达到新高"),
        ("政策发布", "policy", "政策、规划或规定出台"),
    ),
}

AGVALUATE = _coded(
    ("2", "relevant", "The passage answers the question."),
    ("1", "marginal", "The passage is on the topic and answers only in part."),
    ("0", "not relevant", "The passage does not help to answer the question."),
)
